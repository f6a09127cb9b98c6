#include "core/solver/search/Findings.h"

#include "core/check/LevelCheck.h"

namespace beansnake {

Findings::Findings(const Game &game, const SolveOptions &options)
    : m_game(game)
    , m_options(options)
    , m_budget(options.budget,
               [this] { return m_options.shouldStop && m_options.shouldStop(m_budget.spent()); })
{
    m_best.lowerBound = static_cast<int>(game.beans().cells().size());
}

bool Findings::isOver() const
{
    return m_budget.isSpent() || m_best.verdict == Verdict::Optimal
           || m_best.verdict == Verdict::Unwinnable
           || (hasWin() && m_options.budgetOnceWon && m_budget.spent() >= *m_options.budgetOnceWon);
}

Solution Findings::result() const
{
    Solution solution = m_best;
    solution.states = m_budget.spent();
    return solution;
}

bool Findings::begin(qint64 effort)
{
    m_budget.beginSlice(effort);
    return !isOver();
}

void Findings::offer(const std::optional<Moves> &moves)
{
    if (!moves || moves->isEmpty() || moves->size() >= moveLimit()
        || !winsOnLastMove(m_game, *moves))
        return;
    m_best.moves = *moves;
    m_best.verdict = Verdict::Winnable;
    raiseBound(0);
    if (m_options.onWin)
        m_options.onWin(result());
}

void Findings::raiseBound(int bound)
{
    m_best.lowerBound = std::max(m_best.lowerBound, bound);
    if (hasWin() && m_best.lowerBound >= moveLimit()) {
        m_best.lowerBound = moveLimit();
        m_best.verdict = Verdict::Optimal;
    }
}

void Findings::refuse(const Reason &reason)
{
    m_best = {.verdict = Verdict::Unwinnable, .reason = reason};
}

} // namespace beansnake
