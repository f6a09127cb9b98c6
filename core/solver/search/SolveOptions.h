#pragma once

#include "core/solver/search/Verdict.h"

#include <functional>

namespace beansnake {

inline constexpr qint64 defaultBudget = 20'000'000;

struct SolveOptions
{
    /// In states. The same budget always gives the same answer.
    qint64 budget = defaultBudget;
    /// A smaller budget that holds once there is a win. With 0, any win will do.
    std::optional<qint64> budgetOnceWon;
    /// Whether to spend more on finding the pieces to blame for a "No".
    bool blamesPieces = true;
    /// Moves to try first; they need not win.
    Moves knownWin;
    /// Asked every few thousand states, with the number so far. After true, the best so far is
    /// returned.
    std::function<bool(qint64 states)> shouldStop;
    /// Called with each shorter win.
    std::function<void(const Solution &)> onWin;
};

} // namespace beansnake
