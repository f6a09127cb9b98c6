#include "core/solver/search/Findings.h"

#include "core/check/LevelCheck.h"

namespace beansnake {

Findings::Findings(const Game &game, const SolveOptions &options)
    : m_game(game)
    , m_options(options)
    , m_budget(options.budget,
               [this] { return m_options.shouldStop && m_options.shouldStop(m_budget.spent()); })
    , m_attemptLeaves(static_cast<int>(game.beans().cells().size()))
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
    if (solution.verdict != Verdict::Unknown || m_attempt.isEmpty())
        return solution;
    Game game = m_game;
    NoBeans none;
    for (const Direction move : m_attempt) {
        game.step(move, none);
        if (game.state() != GameState::Playing)
            return solution;
    }
    solution.attempt = m_attempt;
    solution.reason.cells = game.arena().map().cellsOf(Tile::Bean);
    solution.reason.cells.removeIf([&](Cell cell) { return !game.hasBean(cell); });
    solution.beansEaten =
        static_cast<int>(m_game.beans().cells().size() - solution.reason.cells.size());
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

void Findings::noteAttempt(const Moves &moves, int beansLeft)
{
    if (!isBestAttempt(beansLeft, static_cast<int>(moves.size())))
        return;
    m_attempt = moves;
    m_attemptLeaves = beansLeft;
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
