#pragma once

#include "core/level/Level.h"
#include "core/level/Random.h"

namespace beansnake {

inline constexpr std::array levelKinds{"tiny", "sparse", "medium", "tight",  "maze",
                                       "knot", "packed", "large",  "pieces", "big-pieces"};

/// A level without errors, of one of those kinds. Tight, maze, knot and packed ones have their
/// beans on the track of a snake that wandered about, so they can be won.
Level generateLevel(const QString &kind, Random &random);

} // namespace beansnake
