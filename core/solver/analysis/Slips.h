#pragma once

#include "core/solver/analysis/WinSearch.h"

namespace beansnake {

/// What comes of leaving a win. Difficulty.h says what the members mean.
struct Slips
{
    int forcedSteps = 0;
    int quietLosses = 0;
    Moves earliestLoss;
};

/// Tries every other move along the win, and the nearest beans and keys from the start and from
/// each one taken. All slips get a little effort, the earliest first, and those still in doubt get
/// more while the budget lasts. One that stays in doubt counts as harmless, so on a large level the
/// counts are too low.
Slips trySlips(const Game &game, const Moves &win, int quietMoves, WinSearch &search,
               Budget &budget);

} // namespace beansnake
