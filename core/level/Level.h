#pragma once

#include "core/level/Map.h"
#include "core/level/Range.h"
#include "core/level/Scenery.h"

#include <algorithm>

namespace beansnake {

enum class Goal : std::uint8_t { EatAll, Classic };
enum class Edges : std::uint8_t { Solid, Wrap };

/// The words that files, settings and the command line use, in the order of the enums.
inline constexpr std::array goalKeywords{"eat-all", "classic"};
inline constexpr std::array edgesKeywords{"solid", "wrap"};

inline QString keyword(Goal goal)
{
    return goalKeywords[static_cast<int>(goal)];
}

inline QString keyword(Edges edges)
{
    return edgesKeywords[static_cast<int>(edges)];
}

/// Ignores letter case and surrounding spaces.
template <typename Enum, std::size_t Count>
std::optional<Enum> fromKeyword(const QString &word,
                                const std::array<const char *, Count> &keywords)
{
    for (std::size_t index = 0; index < Count; ++index) {
        if (word.trimmed().compare(QLatin1String(keywords[index]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

/// For a level that does not say.
inline Goal impliedGoal(const Map &map)
{
    return hasAny(map, TileKind::Bean) || hasPieces(map) ? Goal::EatAll : Goal::Classic;
}

/// Whether an eat-all game on it would have nothing to aim at.
inline bool lacksBeans(const Map &map)
{
    if (hasAny(map, TileKind::Burrow))
        return false;
    return !hasAny(map, TileKind::Bean);
}

inline constexpr int newestLevelVersion = 3;
inline constexpr int stepByStep = 0;
inline constexpr Range sideRange{3, 256};
inline constexpr Range lengthRange{1, 10'000};
inline constexpr Range growthRange{0, 100};
inline constexpr Range speedRange{stepByStep, 10};
inline constexpr Range speedUpRange{0, 1'000};
inline constexpr Range beansAtOnceRange{1, 100};
inline constexpr Range everyRange{0, 100};
inline constexpr Range targetRange{0, 65'536};
inline constexpr int maxNameLength = 200;
inline constexpr int maxHintLength = 200;
inline constexpr int maxDescriptionLength = 2'000;

/// The limits count characters, where Qt's count UTF-16 units.
QString limited(const QString &text, int characters);

/// A key that this version does not know, kept so that saving loses nothing.
struct UnknownKey
{
    QString name;
    QString json;

    bool operator==(const UnknownKey &) const = default;
};

/// Only Twist.h names them, so that a new one leaves this header alone.
enum class Twist : std::uint8_t;

/// The amount of each twist, which is 0 if it is off.
struct Twists
{
    static constexpr std::size_t capacity = 12;

    int &operator[](Twist twist) { return amounts[static_cast<int>(twist)]; }
    const int &operator[](Twist twist) const { return amounts[static_cast<int>(twist)]; }
    bool isEmpty() const { return *this == Twists(); }
    bool operator==(const Twists &) const = default;

    std::array<int, capacity> amounts{};
};

/// All that decides how a level plays.
struct Rules
{
    Map map;
    Goal goal = Goal::Classic;
    Edges edges = Edges::Solid;
    int length = 3;
    int growth = 1;
    int speed = 4;
    int speedUp = 0;
    int beansAtOnce = 1;
    int target = 0;
    Twists twists;

    /// Equal for two levels if the same moves play alike in both, at whatever pace. Players'
    /// results are filed under it, so for a released level it must never change.
    QByteArray signature() const;
    /// The lowest version of the level format that holds them.
    int version() const;
    /// In solo play a blocked move is then a bump, and undo is free.
    bool isPuzzle() const { return goal == Goal::EatAll && speed == stepByStep; }

    bool operator==(const Rules &) const = default;
};

struct Level : Rules
{
    QString name;
    QString author;
    QString description;
    /// The author's nudge for a player who is stuck.
    QString hint;
    /// As it was written, since a later release may know more of them.
    QString sceneryName;
    Moves solution;
    QList<UnknownKey> unknownKeys;

    const Rules &rules() const { return *this; }
    Scenery scenery() const
    {
        return fromKeyword<Scenery>(sceneryName, sceneryKeywords).value_or(Scenery::Garden);
    }

    bool operator==(const Level &) const = default;
};

} // namespace beansnake
