#pragma once

#include "core/formats/json/JsonTree.h"

namespace beansnake {

inline constexpr int maxLevelMiB = 4;

struct NumberKey
{
    const char *name;
    int Rules::*member;
    Range range;
};

/// The level file's whole-number keys, in the order in which they are written.
inline constexpr std::array numberKeys{
    NumberKey{"length", &Rules::length, lengthRange},
    NumberKey{"growth", &Rules::growth, growthRange},
    NumberKey{"speed", &Rules::speed, speedRange},
    NumberKey{"speedUp", &Rules::speedUp, speedUpRange},
    NumberKey{"beansAtOnce", &Rules::beansAtOnce, beansAtOnceRange},
    NumberKey{"target", &Rules::target, targetRange},
};

Read<Level> levelFromJson(JsonValue object);

/// One map row a line, and always the same bytes for the same level.
Json levelToJson(const Level &level);

} // namespace beansnake
