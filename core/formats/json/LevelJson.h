#pragma once

#include "core/formats/json/JsonTree.h"

namespace beansnake {

inline constexpr int maxLevelMiB = 4;

struct NumberKey
{
    const char *name;
    int Rules::*member;
    Range range;
    /// Of the format. A later key is only written if it is in use.
    int version = 1;
};

/// The level file's whole-number keys, in the order in which they are written.
inline constexpr std::array numberKeys{
    NumberKey{"length", &Rules::length, lengthRange},
    NumberKey{"growth", &Rules::growth, growthRange},
    NumberKey{"speed", &Rules::speed, speedRange},
    NumberKey{"speedUp", &Rules::speedUp, speedUpRange},
    NumberKey{"beansAtOnce", &Rules::beansAtOnce, beansAtOnceRange},
    NumberKey{"target", &Rules::target, targetRange},
    NumberKey{"goldEvery", &Rules::goldEvery, everyRange, 2},
    NumberKey{"wallEvery", &Rules::wallEvery, everyRange, 2},
};

inline constexpr auto sceneryKey = "scenery";

Read<Level> levelFromJson(JsonValue object);

/// Its own name, unless that has come to mean something in the level's file.
QString freeNameFor(const UnknownKey &unknown, const Level &level);

/// One map row a line, and always the same bytes for the same level.
Json levelToJson(const Level &level);

} // namespace beansnake
