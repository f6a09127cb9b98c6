#pragma once

#include "core/game/Game.h"
#include "core/solver/search/SolveOptions.h"

namespace beansnake {

/// For any map, since it relies on no Assumption.
Solution solveWithPieces(const Game &game, const SolveOptions &options);

} // namespace beansnake
