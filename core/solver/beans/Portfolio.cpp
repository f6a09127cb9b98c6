#include "core/solver/beans/Portfolio.h"

#include "core/solver/beans/BeamSearch.h"
#include "core/solver/beans/DenWalk.h"
#include "core/solver/beans/Exhaustion.h"
#include "core/solver/beans/GreedyWalk.h"
#include "core/solver/beans/LongPath.h"
#include "core/solver/beans/Refutation.h"
#include "core/solver/beans/ShortestSearch.h"
#include "core/solver/beans/TourGuide.h"

namespace beansnake {

namespace {

/// No one method suits every level, so they take turns, each round with twice the effort.
class Portfolio : Findings
{
public:
    Portfolio(const Game &game, const SolveOptions &options, bool triesOpenings = true)
        : Findings(game, options)
        , m_game(game)
        , m_options(options)
        , m_graph(game)
        , m_dens(m_graph, game.arena())
        , m_triesOpenings(triesOpenings)
        , m_sets(m_graph)
        , m_exhaustion(m_graph, m_sets, budget())
    {
    }

    Solution run()
    {
        if (const auto reason = refute(m_graph))
            refuse(*reason);
        else if (m_dens.ruleOutAWin())
            refuseForWantOfRoutes();
        offer(m_options.knownWin);
        constexpr qint64 firstEffort = 20'000;
        qint64 effort = firstEffort + m_graph.nodeCount() * qint64{4};
        findSomeWin(effort);
        prepareTables();
        // Without tables, nothing could better a win or prove more about it.
        for (; !isOver() && (m_shortest || !hasWin());
             effort = std::min(effort * 2, defaultBudget)) {
            if (m_shortest) {
                improve(effort);
                prove(effort * (m_graph.beanCount() <= mostProvableBeans ? 6 : 1) / 2);
            }
            findSomeWin(effort);
            tryOpenings(effort * 3);
            exhaust(effort * 3);
        }
        return result();
    }

private:
    static constexpr int mostProvableBeans = 80;

    void takeBound(int bound)
    {
        raiseBound(bound);
        if (hasWin())
            return;
        if (bound >= never)
            refuseForWantOfRoutes();
        else if (bound >= m_graph.nodeCount() && neverReusesCells(m_graph))
            refuse({Reason::Code::NoRoomToGrow});
    }

    void refuseForWantOfRoutes()
    {
        // Even where they are not the proof, the dens are where to look.
        refuse({.code = m_graph.fullLength(1) > m_graph.nodeCount() ? Reason::Code::NoRoomToGrow
                                                                    : Reason::Code::EveryRouteFails,
                .cells = m_dens.doors(),
                .blamesDens = m_dens.ruleOutAWin()});
    }

    void findSomeWin(qint64 effort)
    {
        const bool isCrowded = m_graph.beanCount() * 4 > m_graph.nodeCount() * 3;
        if (!hasWin() && begin(isCrowded ? effort / 4 : effort))
            offer(walkGreedily(m_graph, *this, m_random));
        // Among beans everywhere, such a path is also close to the shortest win.
        if ((!hasWin() || isCrowded) && begin(isCrowded ? effort * 8 : effort))
            offer(findLongPath(m_graph, 0, budget(), m_random).moves);
    }

    /// Where the dens have to come first, the other methods hardly ever find that out.
    void tryOpenings(qint64 effort)
    {
        const qint64 end = budget().spent() + effort;
        const std::vector<const Dens::Den *> lasts = m_dens.possibleLast();
        const bool isOfUse =
            m_triesOpenings && !lasts.empty()
            && (!hasWin() || (m_hasOpened && moveLimit() > lowerBound() + lowerBound() / 16));
        while (isOfUse && budget().spent() < end && begin(end - budget().spent())) {
            const std::optional<Moves> opening = walkThroughDens(
                m_graph, m_dens, *lasts[m_random.below(std::ssize(lasts))], budget(), m_random);
            budget().spend(m_graph.nodeCount());

            if (opening && !opening->isEmpty() && opening->size() < moveLimit())
                offer(*opening + restAfter(*opening, effort / 8));
            m_hasOpened = hasWin();
        }
    }

    Moves restAfter(const Moves &opening, qint64 effort)
    {
        Game game = m_game;
        NoBeans none;
        for (const Direction move : opening)
            game.step(move, none);
        if (game.state() != GameState::Playing)
            return {};
        qint64 paid = 0;
        const auto pay = [&](qint64 states) {
            budget().spend(states - std::exchange(paid, states));
            return budget().isSpent();
        };
        const Solution rest = Portfolio(game, {.budget = effort, .shouldStop = pay}, false).run();
        pay(std::max(paid, rest.states) + 4 * qint64{m_graph.nodeCount()});
        return rest.moves;
    }

    void prepareTables()
    {
        if (begin(m_options.budget))
            m_distances = Distances::measure(m_graph, budget());
        if (!m_distances || isOver())
            return;
        m_tour.emplace(m_graph, *m_distances, m_sets, budget());
        // A den can also be emptied early, so its beans come last only where nothing else has won.
        if (const std::vector<int> last = m_dens.lastBeans();
            !last.empty() && (!hasWin() || !m_game.arena().isOpen(m_graph.cells[last.front()])))
            m_tour->endAmong(m_graph, last);
        followTour(40'000);
        if (!begin(defaultBudget / 8))
            return;
        m_bound.emplace(m_graph, *m_distances, m_sets, budget());
        m_bound->tune(hasWin() ? std::optional(moveLimit()) : std::nullopt);
        m_shortest.emplace(m_graph, m_sets, *m_bound, budget());
        takeBound(m_shortest->lowerBound());
    }

    void sweep(Guide &guide, qint64 effort, int statesAMove)
    {
        const qint64 moves = hasWin() ? moveLimit() : 2 * lowerBound();
        const int width =
            static_cast<int>(std::clamp<qint64>(effort / statesAMove / moves, 8, 2'000));
        if (begin(4 * effort + 100 * moves))
            offer(searchBeam(m_graph, m_sets, guide, width, moveLimit(), budget(), m_random));
    }

    void followTour(qint64 effort)
    {
        if (begin(2 * effort))
            m_tour->anneal(
                std::min(effort, qint64{m_graph.beanCount()} * m_graph.beanCount() * 100),
                m_random);
        // Among many beans, most moves make a new set of them, for which the guide works anew.
        const int beans = m_graph.beanCount();
        sweep(*m_tour, effort / 2,
              std::max(6, (2 + beans / 16) * beans / std::max(beans, lowerBound())));
    }

    void improve(qint64 effort)
    {
        if (m_graph.beanCount() <= mostProvableBeans) {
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
        takeBound(m_shortest->lowerBound());
        offer(win);
    }

    void exhaust(qint64 effort)
    {
        for (bool goesOn = begin(effort); goesOn && !hasWin();) {
            const Exhaustion::Finding finding = m_exhaustion.search();
            if (finding.isUnwinnable)
                refuseForWantOfRoutes();
            offer(finding.candidate);
            goesOn = !finding.candidate.isEmpty();
        }
    }

    const Game &m_game;
    const SolveOptions &m_options;
    BeanGraph m_graph;
    Dens m_dens;
    bool m_triesOpenings;
    /// The first win came of an opening, so a better one may too.
    bool m_hasOpened = false;
    Random m_random{1};
    BeanSets m_sets;
    Exhaustion m_exhaustion;
    std::optional<Distances> m_distances;
    std::optional<TourGuide> m_tour;
    std::optional<TreeBound> m_bound;
    std::optional<ShortestSearch> m_shortest;
};

} // namespace

Solution solveWithoutPieces(const Game &game, const SolveOptions &options)
{
    return Portfolio(game, options).run();
}

} // namespace beansnake
