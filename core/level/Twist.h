#pragma once

#include "core/level/Level.h"

#include <QCoreApplication>

namespace beansnake {

/// In the order of their rows.
enum class Twist : std::uint8_t { Gold, Walls, Warp, Flip, Runaway, Dark };

/// All that the program knows of a twist, besides its rules (TwistRules.h) and its picture.
struct TwistRow
{
    Twist twist;
    /// In the settings, and in a level file's list of twists.
    const char *name;
    /// In a level file, for after how many beans it acts. Null if it is only on or off.
    const char *key;
    /// Of the level format.
    int version;
    Assumptions breaks;
    /// What Classic plays it with. Of several twists, the last one sets the scenery.
    int usualAmount;
    Scenery scenery;
    // For twistText(): its card on the Classic page, its rule, and the label of its key.
    const char *title;
    const char *teaser;
    const char *explanation;
    const char *label = nullptr;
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
             QT_TRANSLATE_NOOP(
                 "Twists",
                 "In a classic game, a golden bean appears each time this many beans are eaten."),
             QT_TRANSLATE_NOOP("Twists", "Gold")},
    TwistRow{
        Twist::Walls, "walls", "wallEvery", 2, Assumption::MapNeverChanges, 2, Scenery::Hedge,
        QT_TRANSLATE_NOOP("Twists", "Walls"), QT_TRANSLATE_NOOP("Twists", "They sprout as you eat"),
        QT_TRANSLATE_NOOP("Twists",
                          "In a classic game, a wall sprouts each time this many beans are eaten."),
        QT_TRANSLATE_NOOP("Twists", "New walls")},
    TwistRow{Twist::Warp, "warp", nullptr, 3, Assumption::BitesMoveOneCell, 1, Scenery::Summit,
             QT_TRANSLATE_NOOP("Twists", "Warp"), QT_TRANSLATE_NOOP("Twists", "Leap to its twin"),
             QT_TRANSLATE_NOOP("Twists",
                               "Bite a bean, and you come out of its twin, heading the same way.")},
    TwistRow{Twist::Flip, "flip", nullptr, 3, Assumption::HeadStaysHead, 1, Scenery::Stone,
             QT_TRANSLATE_NOOP("Twists", "Flip"), QT_TRANSLATE_NOOP("Twists", "Head and tail swap"),
             QT_TRANSLATE_NOOP("Twists", "At every bean, head and tail change places.")},
    TwistRow{Twist::Runaway, "runaway", nullptr, 3, Assumption::BeansStayPut, 1, Scenery::Beach,
             QT_TRANSLATE_NOOP("Twists", "Runaway"), QT_TRANSLATE_NOOP("Twists", "The beans flee"),
             QT_TRANSLATE_NOOP("Twists", "A bean that sees you coming flees at half your pace.")},
    TwistRow{Twist::Dark,
             "dark",
             nullptr,
             3,
             {},
             1,
             Scenery::Garden,
             QT_TRANSLATE_NOOP("Twists", "Dark"),
             QT_TRANSLATE_NOOP("Twists", "By lantern light"),
             QT_TRANSLATE_NOOP("Twists", "You see only the beans, and what is near your head.")},
};

static_assert(twistTable.size() <= Twists::capacity);

inline QString twistText(const char *text)
{
    return QCoreApplication::translate("Twists", text);
}

/// The titles of those that are on, in the user's language.
inline QStringList twistTitles(const Twists &twists)
{
    QStringList titles;
    for (const TwistRow &row : twistTable) {
        if (twists[row.twist] > 0)
            titles.append(twistText(row.title));
    }
    return titles;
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
