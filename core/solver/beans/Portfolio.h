#pragma once

#include "core/game/Game.h"
#include "core/solver/search/SolveOptions.h"

namespace beansnake {

/// For a map on which all that BeanGraph relies on holds.
Solution solveWithoutPieces(const Game &game, const SolveOptions &options);

} // namespace beansnake
