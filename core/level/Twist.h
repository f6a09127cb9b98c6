#pragma once

#include "core/level/Level.h"

#include <QCoreApplication>

namespace beansnake {

/// In the order of their rows.
enum class Twist : std::uint8_t { Gold, Walls };

/// All that the program knows of a twist, besides its rules (TwistRules.h) and its picture.
struct TwistRow
{
    Twist twist;
    /// In the settings.
    const char *name;
    /// In a level file, for after how many beans it acts.
    const char *key;
    /// Of the level format.
    int version;
    Assumptions breaks;
    /// What Classic plays it with. Of several twists, the last one sets the scenery.
    int usualAmount;
    Scenery scenery;
    // For twistText(): its card on the Classic page, and its field in the editor.
    const char *title;
    const char *teaser;
    const char *label;
    const char *explanation;
};

/// Share codes and the keys of results hold the amounts in this order, so new ones go at the end.
inline constexpr std::array twistTable{
    TwistRow{Twist::Gold,
             "gold",
             "goldEvery",
             2,
             {},
             5,
             Scenery::Temple,
             QT_TRANSLATE_NOOP("Twists", "Gold"),
             QT_TRANSLATE_NOOP("Twists", "Catch it in time"),
             QT_TRANSLATE_NOOP("Twists", "Gold"),
             QT_TRANSLATE_NOOP(
                 "Twists",
                 "In a classic game, a golden bean appears each time this many beans are eaten.")},
    TwistRow{
        Twist::Walls, "walls", "wallEvery", 2, Assumption::MapNeverChanges, 2, Scenery::Hedge,
        QT_TRANSLATE_NOOP("Twists", "Walls"), QT_TRANSLATE_NOOP("Twists", "They sprout as you eat"),
        QT_TRANSLATE_NOOP("Twists", "New walls"),
        QT_TRANSLATE_NOOP(
            "Twists", "In a classic game, a wall sprouts each time this many beans are eaten.")},
};
static_assert(twistTable.size() <= Twists::capacity);

inline QString twistText(const char *text)
{
    return QCoreApplication::translate("Twists", text);
}

/// The twists that pass the test, each at its usual amount.
Twists usualTwists(auto isOn)
{
    Twists twists;
    for (const TwistRow &row : twistTable)
        twists[row.twist] = isOn(row) ? row.usualAmount : 0;
    return twists;
}

/// Whether none of the twists breaks any of them.
inline bool holdWith(const Twists &twists, Assumptions assumptions)
{
    return std::ranges::none_of(twistTable, [&](const TwistRow &row) {
        return twists[row.twist] > 0 && row.breaks.testAnyFlags(assumptions);
    });
}

} // namespace beansnake
