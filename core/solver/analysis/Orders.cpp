#include "core/solver/analysis/Orders.h"

#include "core/solver/analysis/Errands.h"
#include "core/solver/analysis/WinSearch.h"

namespace beansnake {

namespace {

/// Asks again and again for a win in an order that is not yet listed. Finding one and proving that
/// there is none take turns, with more effort after each round in which neither succeeds. The
/// solver has a turn too, as it is far better at finishing a game with many beans or little room.
class OrderSearch
{
public:
    OrderSearch(const Level &level, int most, Budget &budget)
        : m_start(level, m_none)
        , m_search(m_start, budget)
        , m_most(most)
        , m_budget(budget)
    {
    }

    Found<Moves> run(const Moves &first)
    {
        // This bounds the memory that one search takes.
        constexpr qint64 mostEffort = 3'000'000;
        constexpr qsizetype fewBeans = 12;
        const bool hasManyBeans = m_start.beans().cells().size() > fewBeans;
        add(first);
        if (hasManyBeans)
            branchOff(m_budget.left() / 3);
        WinSearch::Outcome outcome;
        qint64 effort = 40'000;
        for (int round = 0; !hasEnough() && !outcome.isRefuted && !m_budget.isSpent();) {
            outcome = {m_search.findBeside(m_wins, round % 4 * 4, effort)};
            if (!outcome.win)
                outcome = m_search.decide({}, 2 * effort);
            if (outcome.win) {
                add(*outcome.win);
            } else if (!outcome.isRefuted) {
                if (++round > 3)
                    branchOff(effort);
                effort = std::min(effort * 3 / 2, mostEffort);
            }
        }
        std::ranges::stable_sort(m_wins, {}, &Moves::size);
        return {m_wins.mid(0, m_most), outcome.isRefuted};
    }

private:
    /// One more than was asked for shows that the list is not complete.
    bool hasEnough() const { return m_wins.size() > m_most; }

    void add(const Moves &win)
    {
        if (!m_search.exclude(win))
            return;
        m_wins.append(win);
        m_orders.append(beanOrder(m_start.level(), win));
    }

    /// Leaves each known win for another bean, the last ones first, and asks the solver for the
    /// rest. It goes on from where it last stopped.
    void branchOff(qint64 effort)
    {
        const qint64 end = m_budget.spent() + effort;
        while (!hasEnough() && m_budget.spent() < end && !m_budget.isSpent()) {
            if (m_forks.isEmpty() && m_winsForked < m_wins.size())
                m_forks = forks(m_wins[m_winsForked++]);
            if (m_forks.isEmpty())
                return;
            branchAfter(m_wins[m_winsForked - 1].first(m_forks.takeLast()));
        }
    }

    void branchAfter(const Moves &opening)
    {
        Game fork = m_start;
        for (const Direction move : opening)
            fork.step(move, m_none);
        m_budget.spend(opening.size() + std::ssize(fork.level().map.values()));
        const PieceSpace space(fork);
        for (const Errand &errand :
             findErrands(space, space.start().words(), 4, m_random, m_budget)) {
            Game game = fork;
            for (const Direction move : errand.moves)
                game.step(move, m_none);
            if (game.state() != GameState::Playing || hasEnough()
                || beginsAKnownOrder(opening + errand.moves))
                continue;
            const Solution rest =
                solveWithin(game, {.budget = 100'000, .budgetOnceWon = 5'000}, m_budget);
            if (rest.isWin())
                add(opening + errand.moves + rest.moves);
        }
    }

    /// 0, and the counts of moves after which a bean has just been eaten and two or more are left.
    QList<qsizetype> forks(const Moves &win)
    {
        QList<qsizetype> counts{0};
        Game game = m_start;
        for (const Direction move : win) {
            if (game.step(move, m_none).snakes.first().ate && game.beans().cells().size() > 1)
                counts.append(game.moves());
        }
        return counts;
    }

    bool beginsAKnownOrder(const Moves &moves) const
    {
        const QList<Cell> eaten = beanOrder(m_start.level(), moves);
        return std::ranges::any_of(
            m_orders, [&](const QList<Cell> &order) { return order.first(eaten.size()) == eaten; });
    }

    NoBeans m_none;
    Game m_start;
    WinSearch m_search;
    int m_most;
    Budget &m_budget;
    Random m_random{1};
    QList<Moves> m_wins;
    QList<QList<Cell>> m_orders;
    /// How many wins have been branched off from, and what is left to try of the last.
    qsizetype m_winsForked = 0;
    QList<qsizetype> m_forks;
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
