#include "core/solver/Solver.h"

#include "core/check/LevelCheck.h"
#include "core/solver/BeamSearch.h"
#include "core/solver/Exhaustion.h"
#include "core/solver/GreedyWalk.h"
#include "core/solver/LongPath.h"
#include "core/solver/Refutation.h"
#include "core/solver/ShortestSearch.h"
#include "core/solver/TourGuide.h"

namespace beansnake {

namespace {

/// No one method suits every level, so they take turns, each round with twice the effort.
class Portfolio
{
public:
    Portfolio(const Game &game, const SolveOptions &options)
        : m_game(game)
        , m_options(options)
        , m_puzzle(game)
        , m_budget(
              options.budget,
              [this] { return m_options.shouldStop && m_options.shouldStop(m_budget.spent()); })
        , m_sets(m_puzzle)
        , m_exhaustion(m_puzzle, m_sets, m_budget)
    {
        m_best.lowerBound = m_puzzle.beanCount();
    }

    Solution run()
    {
        if (const auto reason = refute(m_puzzle))
            refuse(*reason);
        offer(m_options.knownWin);
        constexpr qint64 firstEffort = 20'000;
        qint64 effort = firstEffort + m_puzzle.nodeCount() * qint64{4};
        findSomeWin(effort);
        prepareTables();
        // Without tables, nothing could better a win or prove more about it.
        for (; !isOver() && (m_shortest || !m_best.isWin());
             effort = std::min(effort * 2, defaultBudget)) {
            if (m_shortest) {
                improve(effort);
                prove(effort * (m_puzzle.beanCount() <= mostProvableBeans ? 6 : 1) / 2);
            }
            findSomeWin(effort);
            exhaust(effort * 3);
        }
        m_best.states = m_budget.spent();
        return m_best;
    }

private:
    static constexpr int mostProvableBeans = 80;

    bool isOver() const
    {
        return m_budget.isSpent() || m_best.verdict == Verdict::Optimal
               || m_best.verdict == Verdict::Unwinnable
               || (m_best.isWin() && m_options.budgetOnceWon
                   && m_budget.spent() >= *m_options.budgetOnceWon);
    }

    /// Whether to go on, and if so with how much.
    bool begin(qint64 effort)
    {
        m_budget.beginSlice(effort);
        return !isOver();
    }

    int moveLimit() const
    {
        return m_best.isWin() ? static_cast<int>(m_best.moves.size()) : ShortestSearch::never;
    }

    void offer(const std::optional<Moves> &moves)
    {
        if (!moves || moves->isEmpty() || moves->size() >= moveLimit()
            || !winsOnLastMove(m_game, *moves))
            return;
        m_best.moves = *moves;
        m_best.verdict = Verdict::Winnable;
        raiseBound(0);
        m_best.states = m_budget.spent();
        if (m_options.onWin)
            m_options.onWin(m_best);
    }

    void refuse(const Reason &reason)
    {
        m_best = {.verdict = Verdict::Unwinnable, .reason = reason};
    }

    void raiseBound(int bound)
    {
        m_best.lowerBound = std::max(m_best.lowerBound, bound);
        if (m_best.isWin() && m_best.lowerBound >= moveLimit()) {
            m_best.lowerBound = moveLimit();
            m_best.verdict = Verdict::Optimal;
        } else if (bound >= ShortestSearch::never) {
            refuseForWantOfRoutes();
        } else if (bound >= m_puzzle.nodeCount() && neverReusesCells(m_puzzle)) {
            refuse({Reason::Code::NoRoomToGrow});
        }
    }

    void refuseForWantOfRoutes()
    {
        refuse({m_puzzle.fullLength(1) > m_puzzle.nodeCount() ? Reason::Code::NoRoomToGrow
                                                              : Reason::Code::EveryRouteFails});
    }

    void findSomeWin(qint64 effort)
    {
        const bool isCrowded = m_puzzle.beanCount() * 4 > m_puzzle.nodeCount() * 3;
        if (!m_best.isWin() && begin(isCrowded ? effort / 4 : effort))
            offer(walkGreedily(m_puzzle, m_budget, m_random));
        // Among beans everywhere, such a path is also close to the shortest win.
        if ((!m_best.isWin() || isCrowded) && begin(isCrowded ? effort * 8 : effort))
            offer(findLongPath(m_puzzle, 0, m_budget, m_random).moves);
    }

    void prepareTables()
    {
        if (begin(m_options.budget))
            m_distances = Distances::measure(m_puzzle, m_budget);
        if (!m_distances || isOver())
            return;
        m_tour.emplace(m_puzzle, *m_distances, m_sets, m_budget);
        followTour(40'000);
        if (!begin(defaultBudget / 8))
            return;
        m_bound.emplace(m_puzzle, *m_distances, m_sets, m_budget);
        m_bound->tune(m_best.isWin() ? std::optional(moveLimit()) : std::nullopt);
        m_shortest.emplace(m_puzzle, m_sets, *m_bound, m_budget);
        raiseBound(m_shortest->lowerBound());
    }

    void sweep(Guide &guide, qint64 effort, int statesAMove)
    {
        const qint64 moves = m_best.isWin() ? moveLimit() : 2 * m_best.lowerBound;
        const int width =
            static_cast<int>(std::clamp<qint64>(effort / statesAMove / moves, 8, 2'000));
        if (begin(4 * effort + 100 * moves))
            offer(searchBeam(m_puzzle, m_sets, guide, width, moveLimit(), m_budget, m_random));
    }

    void followTour(qint64 effort)
    {
        if (begin(2 * effort))
            m_tour->anneal(
                std::min(effort, qint64{m_puzzle.beanCount()} * m_puzzle.beanCount() * 100),
                m_random);
        sweep(*m_tour, effort / 2, 6);
    }

    void improve(qint64 effort)
    {
        if (m_puzzle.beanCount() <= mostProvableBeans) {
            sweep(*m_bound, effort / 2, 10);
            followTour(effort / 4);
            return;
        }
        // The body spoils each order in another way, so several are worth more than one good one.
        constexpr qint64 mostForOneTour = 1'500'000;
        for (qint64 left = 2 * effort; left > 0; left -= mostForOneTour)
            followTour(std::min(left, mostForOneTour));
    }

    void prove(qint64 effort)
    {
        if (!begin(effort))
            return;
        const std::optional<Moves> win = m_shortest->deepen(moveLimit());
        raiseBound(m_shortest->lowerBound());
        offer(win);
    }

    void exhaust(qint64 effort)
    {
        for (bool goesOn = begin(effort); goesOn && !m_best.isWin();) {
            const Exhaustion::Finding finding = m_exhaustion.search();
            if (finding.isUnwinnable)
                refuseForWantOfRoutes();
            offer(finding.candidate);
            goesOn = !finding.candidate.isEmpty();
        }
    }

    const Game &m_game;
    const SolveOptions &m_options;
    Puzzle m_puzzle;
    Budget m_budget;
    Random m_random{1};
    BeanSets m_sets;
    Exhaustion m_exhaustion;
    std::optional<Distances> m_distances;
    std::optional<TourGuide> m_tour;
    std::optional<TreeBound> m_bound;
    std::optional<ShortestSearch> m_shortest;
    Solution m_best;
};

} // namespace

Solution solve(const Level &level, const SolveOptions &options)
{
    Level eatAll = level;
    eatAll.goal = Goal::EatAll;
    const QList<Problem> errors =
        level.goal == Goal::EatAll ? findErrors(level) : findErrors(level) + findErrors(eatAll);
    if (!errors.isEmpty())
        return {.verdict = Verdict::Unwinnable,
                .reason = {Reason::Code::LevelError, errors.first().cells, errors.first()}};
    NoBeans beans;
    return solve(Game(eatAll, beans), options);
}

Solution solve(const Game &game, const SolveOptions &options)
{
    Q_ASSERT(game.state() == GameState::Playing && game.level().goal == Goal::EatAll);
    if (!holdOn(game.level().map, Puzzle::reliesOn))
        return {};
    return Portfolio(game, options).run();
}

} // namespace beansnake
