#pragma once

#include "core/formats/json/JsonTree.h"
#include "core/level/Twist.h"

namespace beansnake {

inline constexpr int maxLevelMiB = 4;

struct NumberKey
{
    const char *name;
    /// Null for a twist.
    int Rules::*member;
    Range range;
    /// Of the format. A later key is only written if it is in use.
    int version = 1;
    Twist twist{};

    auto &in(auto &rules) const { return member != nullptr ? rules.*member : rules.twists[twist]; }
};

/// The level file's whole-number keys, in the order in which they are written.
inline constexpr auto numberKeys = [] {
    constexpr auto twistKeys =
        twistTable.size() - std::ranges::count(twistTable, nullptr, &TwistRow::key);
    std::array<NumberKey, 6 + twistKeys> keys{
        NumberKey{"length", &Rules::length, lengthRange},
        NumberKey{"growth", &Rules::growth, growthRange},
        NumberKey{"speed", &Rules::speed, speedRange},
        NumberKey{"speedUp", &Rules::speedUp, speedUpRange},
        NumberKey{"beansAtOnce", &Rules::beansAtOnce, beansAtOnceRange},
        NumberKey{"target", &Rules::target, targetRange}};
    for (auto index = keys.size() - twistKeys; const TwistRow &row : twistTable) {
        if (row.key != nullptr)
            keys[index++] = {row.key, nullptr, everyRange, row.version, row.twist};
    }
    return keys;
}();

struct TextKey
{
    const char *name;
    QString Level::*member;
    int maxLength;
};

/// Texts that change no rule and need no new version. Anything else under such a key, as an older
/// file may have, stays an unknown key, and a share code carries them as unknown keys too.
inline constexpr std::array laterTextKeys{
    TextKey{"hint", &Level::hint, maxHintLength},
    TextKey{"scenery", &Level::sceneryName, std::numeric_limits<int>::max()},
};

/// A level in a pack or a replay is held to the version of that file too.
Read<Level> levelFromJson(JsonValue object, int fileVersion = 1);

/// Its own name, unless that has come to mean something in the level's file.
QString freeNameFor(const UnknownKey &unknown, const Level &level);

/// One map row a line, and always the same bytes for the same level.
Json levelToJson(const Level &level);

} // namespace beansnake
