#pragma once

#include "core/level/Level.h"
#include "core/level/Random.h"

namespace beansnake {

inline constexpr std::array drawnKinds{"letters", "picture", "rooms", "corridors",
                                       "full",    "heavy",   "manor"};

/// A level without errors, as people draw them: with no thought of whether it can be won.
Level drawLevel(const QString &kind, Random &random);

} // namespace beansnake
