#include "core/solver/analysis/Orders.h"

#include "core/check/LevelCheck.h"
#include "core/solver/analysis/Errands.h"
#include "core/solver/analysis/PositionGraph.h"

#include <QSet>

namespace beansnake {

namespace {

class OrderSearch
{
public:
    OrderSearch(const Level &level, int most, Budget &budget)
        : m_start(level, m_none)
        , m_space(m_start)
        , m_most(most)
        , m_budget(budget)
    {
    }

    Found<Moves> run(const Moves &first)
    {
        add(first);
        const bool isComplete =
            exhaust(30'000) || branchOff() || exhaust(std::numeric_limits<qint64>::max());
        std::stable_sort(m_wins.begin(), m_wins.end(), [](const Moves &left, const Moves &right) {
            return left.size() < right.size();
        });
        return {m_wins.mid(0, m_most), isComplete && !hasEnough()};
    }

private:
    /// One more than was asked for shows that the list is not complete.
    bool hasEnough() const { return m_wins.size() > m_most; }

    /// Returns whether that order is now known to win.
    bool add(const Moves &moves, const std::optional<QList<Cell>> &order = {})
    {
        m_budget.spend(moves.size() + std::ssize(m_start.level().map.values()) / 2);
        if (!winsOnLastMove(m_start, moves))
            return order && m_orders.contains(*order);
        if (const QList<Cell> eaten = beanOrder(m_start.level(), moves);
            !m_orders.contains(eaten)) {
            m_orders.insert(eaten);
            m_wins.append(moves);
        }
        return true;
    }

    /// Leaves each known win for another bean, the last ones first, and asks the solver for the
    /// rest. Returns whether there is nothing left to look for.
    bool branchOff()
    {
        const qint64 limit = m_budget.spent() + m_budget.left() / 3;
        for (qsizetype index = 0; index < m_wins.size(); ++index) {
            const Moves win = m_wins[index];
            for (const qsizetype moves : forks(win)) {
                Game fork = m_start;
                for (const Direction move : win.first(moves))
                    fork.step(move, m_none);
                m_budget.spend(moves + std::ssize(fork.level().map.values()));
                const PieceSpace space(fork);
                for (const Errand &errand :
                     findErrands(space, space.start().words(), 4, m_random, m_budget)) {
                    Game game = fork;
                    for (const Direction move : errand.moves)
                        game.step(move, m_none);
                    if (game.state() == GameState::Playing && !hasEnough()
                        && !beginsAKnownOrder(win.first(moves) + errand.moves))
                        add(win.first(moves) + errand.moves
                            + solveWithin(game, {.budget = 100'000, .budgetOnceWon = 5'000},
                                          m_budget)
                                  .moves);
                }
                if (hasEnough() || m_budget.spent() >= limit || m_budget.isSpent())
                    return hasEnough();
            }
        }
        return false;
    }

    /// The counts of moves after which a bean has just been eaten, latest first, and 0.
    QList<qsizetype> forks(const Moves &win)
    {
        QList<qsizetype> counts{0};
        Game game = m_start;
        for (const Direction move : win) {
            if (game.step(move, m_none).snakes.first().ate && game.beans().cells().size() > 1)
                counts.prepend(game.moves());
        }
        return counts;
    }

    bool beginsAKnownOrder(const Moves &moves) const
    {
        const QList<Cell> eaten = beanOrder(m_start.level(), moves);
        return std::ranges::any_of(
            m_orders, [&](const QList<Cell> &order) { return order.first(eaten.size()) == eaten; });
    }

    /// A snake that forgets most of its body has few positions, and can do all that the real one
    /// can. So the list is complete once every order that it finds is real. Returns whether it is.
    bool exhaust(qint64 effort)
    {
        // The search for orders goes one call deeper with each bean.
        constexpr qsizetype mostBeans = 500;
        m_budget.beginSlice(effort);
        bool isComplete = false;
        for (int memory = 4; !isComplete && !hasEnough() && m_space.beans().size() <= mostBeans;
             memory += std::max(4, memory / 2)) {
            const bool isWhole = memory >= m_space.longestSnake();
            const auto graph =
                PositionGraph::of(m_space, isWhole ? PieceSpace::wholeBody : memory, m_budget);
            if (!graph)
                break;
            int unreal = 0;
            isComplete = graph->forEachOrder(
                             [&](const Moves &moves) {
                                 unreal += add(moves, orderWithoutABody(moves)) ? 0 : 1;
                                 return !hasEnough() && unreal < 200;
                             },
                             m_budget)
                         && unreal == 0;
            if (isWhole)
                break;
        }
        m_budget.beginSlice(std::numeric_limits<qint64>::max());
        return isComplete || hasEnough();
    }

    QList<Cell> orderWithoutABody(const Moves &moves) const
    {
        QList<Cell> eaten;
        Cell head = m_start.player().head();
        for (const Direction move : moves) {
            head = m_start.arena().passage(head, move).to;
            if (m_start.hasBean(head) && !eaten.contains(head))
                eaten.append(head);
        }
        return eaten;
    }

    NoBeans m_none;
    Game m_start;
    PieceSpace m_space;
    int m_most;
    Budget &m_budget;
    Random m_random{1};
    QList<Moves> m_wins;
    QSet<QList<Cell>> m_orders;
};

} // namespace

Found<Moves> findOrders(const Level &level, const Solution &solution, int most, Budget &budget)
{
    if (!solution.isWin())
        return {{}, solution.verdict == Verdict::Unwinnable};
    if (level.map.cellsOf(Tile::Bean).size() < 2)
        return {{solution.moves}, true};
    Level eatAll = level;
    eatAll.goal = Goal::EatAll;
    return OrderSearch(eatAll, most, budget).run(solution.moves);
}

QList<Cell> beanOrder(const Level &level, const Moves &moves)
{
    NoBeans none;
    Game game(level, none);
    QList<Cell> eaten;
    for (const Direction move : moves) {
        if (const Step step = game.step(move, none);
            !step.snakes.isEmpty() && step.snakes.first().ate)
            eaten.append(game.player().head());
    }
    return eaten;
}

} // namespace beansnake
