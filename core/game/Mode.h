#pragma once

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <optional>

namespace beansnake {

enum class Mode : std::uint8_t { Survival, Feast, Showdown };

/// One way to play a versus round. Its rules are a file in modes/.
struct ModeRow
{
    Mode mode;
    /// In files, settings and on the command line.
    const char *keyword;
    const char *title;
    const char *teaser;
    /// What a player must know before the first round.
    const char *briefing;
    /// The game time at which a round ends, or 0 if there is none.
    int limitMs = 0;
    /// Snakes leave beans behind, the beans never run out, and there may be pickups.
    bool isParty = false;
    /// The longer snake wins a head-on meeting, and any other crash only costs length.
    bool isLengthLife = false;
    /// The board is topped up to this many beans, if the level asks for fewer.
    int fewestBeans = 0;
    /// For each bean, in place of the level's.
    std::optional<int> growth;
};

inline constexpr std::array modeTable{
    ModeRow{Mode::Survival, "survival", QT_TRANSLATE_NOOP("Mode", "Survival"),
            QT_TRANSLATE_NOOP("Mode", "One crash and you are out"),
            QT_TRANSLATE_NOOP("Mode", "Be the last one alive.")},
    ModeRow{
        Mode::Feast, "feast", QT_TRANSLATE_NOOP("Mode", "Feast"),
        QT_TRANSLATE_NOOP("Mode", "Most beans in a minute"),
        QT_TRANSLATE_NOOP(
            "Mode",
            "Eat the most beans. If you crash you come back, and cutting someone off earns three."),
        60'000, true, false, 6},
    ModeRow{
        Mode::Showdown, "showdown", QT_TRANSLATE_NOOP("Mode", "Showdown"),
        QT_TRANSLATE_NOOP("Mode", "The walls close in"),
        QT_TRANSLATE_NOOP(
            "Mode",
            "Be the last one alive. Being stuck costs length, and head-on the longer snake wins."),
        100'000, true, true, 3, 1},
};

inline constexpr auto modeKeywords = [] {
    std::array<const char *, modeTable.size()> keywords{};
    std::ranges::transform(modeTable, keywords.begin(), &ModeRow::keyword);
    return keywords;
}();

constexpr const ModeRow &rowOf(Mode mode)
{
    return modeTable[static_cast<int>(mode)];
}

/// One of the table's texts, in the user's language.
inline QString modeText(const char *text)
{
    return QCoreApplication::translate("Mode", text);
}

/// In the order in which they appear.
enum class Pickup : std::uint8_t { Magnet, Shield, Bite };
inline constexpr std::array pickupKeywords{"magnet", "shield", "bite"};
inline constexpr int powerMs = 6'000;

/// How long before the walls close in the players are warned.
inline constexpr int closingWarningMs = 3'000;

/// What the rounds of a match are played by, besides their level.
struct MatchRules
{
    Mode mode = Mode::Survival;
    /// Survival has none in any case.
    bool hasPickups = false;

    bool operator==(const MatchRules &) const = default;
};

} // namespace beansnake
