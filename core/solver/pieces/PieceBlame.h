#pragma once

#include "core/solver/search/SolveOptions.h"

namespace beansnake {

using LevelSolver = Solution (*)(const Level &level, const SolveOptions &options);

/// Why a level with pieces and without errors, which is proved unwinnable, is so. It finds out by
/// taking pieces away, with what is left of the budget, and adds to the states spent.
Reason blamePieces(const Level &level, const SolveOptions &options, qint64 &states,
                   LevelSolver solve);

} // namespace beansnake
