#pragma once

#include "core/game/Game.h"
#include "core/solver/search/SolveOptions.h"

namespace beansnake {

/// Decides whether the map's beans can all be eaten, whatever the level's goal and stored solution.
/// A win has always been played through the rules, and "unwinnable" is always proved.
Solution solve(const Level &level, const SolveOptions &options = {});

/// The same from the present position of an eat-all game that is not over.
Solution solve(const Game &game, const SolveOptions &options = {});

} // namespace beansnake
