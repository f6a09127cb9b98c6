#pragma once

#include "core/level/Level.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// How many of so many games a player wins who always takes a shortest safe way to the nearest bean
/// or key. Counting stops at `enough` wins, which is also the answer if the budget runs out.
int countCarelessWins(const Level &level, int games, int enough, Budget &budget);

/// Whether it is won by going to a wall and keeping one hand on it.
bool fallsToWallFollowing(const Level &level);

} // namespace beansnake
