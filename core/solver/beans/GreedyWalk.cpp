#include "core/solver/beans/GreedyWalk.h"

#include "core/solver/beans/Walk.h"

#include <bit>

namespace beansnake {

namespace {

class Walker
{
public:
    Walker(const BeanGraph &graph, Findings &findings, Random &random)
        : m_graph(graph)
        , m_findings(findings)
        , m_budget(findings.budget())
        , m_random(random)
        , m_walk(graph)
        , m_seenIn(graph.nodeCount())
    {
    }

    std::optional<Moves> walk()
    {
        constexpr int mostIdleLegs = 8;
        std::vector<int> legStarts;
        int idleLegs = 0;
        std::size_t wandersUntil = 0;
        while (m_walk.beansLeft() > 0 && m_budget.spend(1)) {
            const int beansBefore = m_walk.beansLeft();
            legStarts.push_back(m_walk.time());
            const bool moved = takeLeg(legStarts.size() <= wandersUntil ? m_random.below(3) : 0);
            if (m_walk.beansLeft() < beansBefore)
                m_lastMeal = m_walk.time();
            idleLegs = m_walk.beansLeft() < beansBefore ? 0 : idleLegs + 1;
            if (moved && idleLegs <= mostIdleLegs)
                continue;
            noteAttempt();
            // Twice as far back half as often, which spends the same effort on every scale.
            const std::size_t legs =
                (std::size_t{2} << std::min(16, std::countr_zero(m_random.next()))) + idleLegs;
            const std::size_t kept = legStarts.size() - std::min(legs, legStarts.size());
            m_budget.spend((m_walk.time() - legStarts[kept]) / 8);
            m_walk.retreatTo(legStarts[kept]);
            legStarts.resize(kept);
            wandersUntil = kept + 2;
            idleLegs = 0;
        }
        noteAttempt();
        return m_walk.beansLeft() == 0 ? std::optional(m_walk.moves()) : std::nullopt;
    }

private:
    struct Visit
    {
        int arc = 0;
        int parent = BeanGraph::none;
        int steps = 0;
    };

    /// Up to the last bean eaten. It comes before every retreat, so no best is missed.
    void noteAttempt()
    {
        if (m_walk.beansLeft() > 0 && m_walk.beansLeft() < m_fewestLeft) {
            m_fewestLeft = m_walk.beansLeft();
            Moves moves = m_walk.moves();
            moves.resize(moves.size() - (m_walk.time() - m_lastMeal));
            m_findings.noteAttempt(moves, m_fewestLeft);
        }
    }

    /// To a bean, passing over that many nearer ones. With none in reach, it heads for the farthest
    /// cell to give the tail time.
    bool takeLeg(int skipped)
    {
        ++m_search;
        m_visits.assign(1, {m_walk.arc()});
        const int fullLength = m_graph.fullLength(m_walk.beansLeft());
        int goal = 0;
        int beanInDeadEnd = 0;
        int farthest = 0;
        for (int index = 0; index < std::ssize(m_visits) && skipped >= 0; ++index) {
            const Visit visit = m_visits[index];
            const bool isDoomed = m_graph.isDoomed[visit.arc] != 0;
            farthest = isDoomed ? farthest : index;
            if (index > 0 && m_walk.holdsBean(visit.arc / 4)) {
                if (isDoomed && m_walk.beansLeft() > 1) {
                    beanInDeadEnd = beanInDeadEnd > 0 ? beanInDeadEnd : index;
                } else {
                    goal = index;
                    --skipped;
                }
                continue;
            }
            const std::size_t firstChild = m_visits.size();
            m_graph.forEachStep(visit.arc, [&](int arc) {
                if (!m_walk.blocks(arc / 4, visit.steps + 1, fullLength)
                    && std::exchange(m_seenIn[arc / 4], m_search) != m_search)
                    m_visits.push_back({arc, index, visit.steps + 1});
            });
            if (m_visits.size() > firstChild + 1 && m_random.below(4) == 0)
                std::swap(m_visits[firstChild], m_visits.back());
        }
        m_budget.spend(std::ssize(m_visits) / 3);
        if (goal == 0)
            goal = beanInDeadEnd > 0 && (farthest == 0 || m_random.below(2) == 0) ? beanInDeadEnd
                                                                                  : farthest;
        m_walk.follow(m_visits, goal);
        return goal > 0;
    }

    const BeanGraph &m_graph;
    Findings &m_findings;
    Budget &m_budget;
    Random &m_random;
    Walk m_walk;
    std::vector<Visit> m_visits;
    std::vector<int> m_seenIn;
    int m_search = 0;
    int m_lastMeal = 0;
    int m_fewestLeft = m_graph.beanCount();
};

} // namespace

std::optional<Moves> walkGreedily(const BeanGraph &graph, Findings &findings, Random &random)
{
    return Walker(graph, findings, random).walk();
}

} // namespace beansnake
