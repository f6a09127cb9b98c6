#pragma once

#include "core/level/Level.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

inline constexpr Range difficultyRange{1, 5};

/// An estimate, for a level that can be won: one more than the number of simulated players who
/// mostly fail at it. Each goes for the nearest bean or key, and when stuck takes back some
/// choices and tries another bean or a detour. They differ in how often they will do that.
int estimateDifficulty(const Level &level, Budget &budget);

} // namespace beansnake
