#pragma once

#include "core/formats/json/JsonTree.h"

namespace beansnake {

inline constexpr int maxLevelMiB = 4;

struct NumberKey
{
    const char *name;
    int Level::*member;
    Range range;
};

/// The level file's whole-number keys, in the order in which they are written.
inline constexpr std::array numberKeys{
    NumberKey{"length", &Level::length, lengthRange},
    NumberKey{"growth", &Level::growth, growthRange},
    NumberKey{"speed", &Level::speed, speedRange},
    NumberKey{"speedUp", &Level::speedUp, speedUpRange},
    NumberKey{"beansAtOnce", &Level::beansAtOnce, beansAtOnceRange},
    NumberKey{"target", &Level::target, targetRange},
};

Read<Level> levelFromJson(JsonValue object);

/// One map row a line, and always the same bytes for the same level.
Json levelToJson(const Level &level);

} // namespace beansnake
