#pragma once

#include "core/solver/analysis/WinSearch.h"

namespace beansnake {

/// The closest two turns of a win.
struct WidestTurns
{
    int ms = std::numeric_limits<int>::max();
    /// Where it makes turns that close.
    QList<Cell> cells;
    /// No win leaves more time.
    bool isProved = false;
};

/// A shortest win cuts corners that a player need not, so this looks for wins that leave more time
/// between turns than the given one, a little more each time, until one leaves enough or all that
/// the map allows. The effort is for each such step.
WidestTurns findWidestTurns(const Game &game, const Moves &win, int enoughMs, WinSearch &search,
                            qint64 effort);

} // namespace beansnake
