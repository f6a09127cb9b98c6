#include "core/solver/beans/DenWalk.h"

#include "core/solver/beans/Walk.h"

#include <QVarLengthArray>

#include <queue>

namespace beansnake {

namespace {

using Den = Dens::Den;

class DenWalker
{
public:
    DenWalker(const BeanGraph &graph, const Dens &dens, Budget &budget, Random &random)
        : m_graph(graph)
        , m_dens(dens)
        , m_budget(budget)
        , m_random(random)
        , m_walk(graph)
        , m_seenIn(graph.nodeCount())
    {
    }

    std::optional<Moves> walk(const Den &last)
    {
        // The snake may begin in a pocket of its own, to which it can never come back.
        for (int beans = m_random.below(2) * m_random.below(4); beans > 0 && m_walk.beansLeft() > 0;
             --beans) {
            if (!travel([this](int node) { return m_walk.holdsBean(node); }))
                return std::nullopt;
        }
        std::vector<std::pair<int, const Den *>> order;
        for (const Den &den : m_dens.all()) {
            if (!den.holds(last))
                order.emplace_back(den.size * (100 + m_random.below(30)), &den);
        }
        std::ranges::stable_sort(order, {}, &std::pair<int, const Den *>::first);
        for (const auto &[urgency, den] : order) {
            if (beansLeftIn(*den) > 0 && !(travelTo(*den) && getOutOf(*den, true)))
                return std::nullopt;
        }
        // What is left can be searched as usual once there is a free way to it.
        return m_walk.beansLeft() == 0 || travelTo(last, true) ? std::optional(m_walk.moves())
                                                               : std::nullopt;
    }

private:
    int beansLeftIn(const Den &den) const
    {
        return static_cast<int>(
            std::ranges::count_if(den.beans, [this](int node) { return m_walk.holdsBean(node); }));
    }

    /// Into the den, first getting out of any other that its body shuts.
    bool travelTo(const Den &den, bool onlyClearsTheWay = false)
    {
        for (const Den &around : m_dens.all()) {
            if (m_dens.isInside(m_walk.head(), around) && !around.holds(den) && !den.holds(around)
                && !getOutOf(around, m_random.below(2) == 0))
                return false;
        }
        return onlyClearsTheWay || travel([&](int node) { return m_dens.isInside(node, den); });
    }

    /// By a short way, with as few beans on it as can be.
    bool travel(const std::function<bool(int node)> &isGoal)
    {
        struct Visit
        {
            int arc = 0;
            int parent = 0;
            int steps = 0;
            int beans = 0;
        };
        constexpr int costOfABean = 400;
        std::vector<Visit> visits{{m_walk.arc()}};
        std::priority_queue<std::pair<int, int>> open;
        ++m_search;
        for (open.emplace(0, 0); !open.empty() && m_budget.spend(2);) {
            const auto [merit, index] = open.top();
            open.pop();
            const Visit visit = visits[index];
            if (std::exchange(m_seenIn[visit.arc / 4], m_search) == m_search)
                continue;
            if (isGoal(visit.arc / 4)) {
                m_walk.follow(visits, index);
                return true;
            }
            m_graph.forEachStep(visit.arc, [&, merit = merit, index = index](int arc) {
                if (m_seenIn[arc / 4] == m_search
                    || m_walk.blocks(arc / 4, visit.steps + 1,
                                     m_graph.fullLength(m_walk.beansLeft() - visit.beans)))
                    return;
                const int eats = m_walk.holdsBean(arc / 4) ? 1 : 0;
                visits.push_back({arc, index, visit.steps + 1, visit.beans + eats});
                open.emplace(merit - 8 - m_random.below(3) - eats * costOfABean,
                             static_cast<int>(visits.size()) - 1);
            });
        }
        return false;
    }

    /// A depth-first search, step by step, which is begun again in other moods if it takes long.
    bool getOutOf(const Den &den, bool emptiesIt)
    {
        const int time = m_walk.time();
        for (int attempt = 0; attempt < 12; ++attempt) {
            m_stepsLeft = 12 * den.size;
            m_haste = attempt < 3 ? 6 : m_random.below(4);
            if (stepOn(den, emptiesIt, 3 * den.size))
                return true;
            m_walk.retreatTo(time);
        }
        return false;
    }

    bool stepOn(const Den &den, bool emptiesIt, int depth)
    {
        constexpr int deepest = 1'500;
        const int wanted = emptiesIt ? beansLeftIn(den) : 0;
        if (m_walk.head() == den.door || m_walk.beansLeft() == 0)
            return wanted == 0;
        if (depth == 0 || den.size > deepest / 3)
            return false;
        const int time = m_walk.time();
        QVarLengthArray<std::pair<int, int>, 3> steps;
        m_graph.forEachStep(m_walk.arc(), [&](int arc) {
            const bool isWithin =
                m_dens.isInside(arc / 4, den) || (arc / 4 == den.door && wanted == 0);
            if (!isWithin || m_walk.blocks(arc / 4, 1, m_walk.fullLength()))
                return;
            const bool eatsInVain = !emptiesIt && m_walk.holdsBean(arc / 4);
            const bool eats = m_walk.holdsBean(arc / 4);
            m_walk.step(arc);
            if (const std::optional<int> cost = outlook(den, emptiesIt, eats))
                steps.append({*cost + m_random.below(5) + (eatsInVain ? 30 : 0), arc});
            m_walk.retreatTo(time);
        });
        std::ranges::sort(steps);
        for (const auto &[cost, arc] : steps) {
            if (--m_stepsLeft < 0)
                break;
            m_walk.step(arc);
            if (stepOn(den, emptiesIt, depth - 1))
                return true;
            m_walk.retreatTo(time);
        }
        return false;
    }

    /// Lower is better, and nothing if the head is shut in for longer than it has room to wait.
    std::optional<int> outlook(const Den &den, bool emptiesIt, bool hasEaten)
    {
        if (m_walk.head() == den.door)
            return -1'000;
        m_queue.assign(1, {m_walk.head(), 0});
        m_seenIn[m_walk.head()] = ++m_search;
        std::optional<int> toBean;
        std::optional<int> toDoor;
        int soonestOpening = std::numeric_limits<int>::max();
        int waysOn = 0;
        for (std::size_t index = 0; index < m_queue.size(); ++index) {
            const auto [node, steps] = m_queue[index];
            for (int way = 0; way < 4; ++way) {
                const int next = m_graph.next(node, way);
                if (next == BeanGraph::none || m_seenIn[next] == m_search
                    || (next != den.door && !m_dens.isInside(next, den)))
                    continue;
                toDoor = next == den.door ? toDoor.value_or(steps) : toDoor;
                if (m_walk.blocks(next, steps + 1, m_walk.fullLength())) {
                    soonestOpening =
                        std::min(soonestOpening, movesUntilFree(m_walk.time() - m_walk.laidAt(next),
                                                                m_walk.fullLength()));
                    continue;
                }
                m_seenIn[next] = m_search;
                toBean = m_walk.holdsBean(next) ? toBean.value_or(steps + 1) : toBean;
                waysOn += steps == 0 ? 1 : 0;
                if (next != den.door)
                    m_queue.emplace_back(next, steps + 1);
            }
        }
        const bool isDoorFree = m_seenIn[den.door] == m_search;
        if (!m_budget.spend(1 + std::ssize(m_queue) / 2)
            || (!isDoorFree && soonestOpening > std::ssize(m_queue)))
            return std::nullopt;

        // Keeping to the walls and to its own side wastes the least room.
        const int cost = 4 * waysOn - static_cast<int>(m_queue.size()) * 3 + (toDoor ? 0 : 40);
        if (emptiesIt && (hasEaten || beansLeftIn(den) > 0))
            return cost + m_haste * 2 * (hasEaten ? 0 : toBean.value_or(den.size));
        return cost + (isDoorFree ? 12 * toDoor.value_or(0) - 500 : 0);
    }

    const BeanGraph &m_graph;
    const Dens &m_dens;
    Budget &m_budget;
    Random &m_random;
    Walk m_walk;
    std::vector<int> m_seenIn;
    int m_search = 0;
    std::vector<std::pair<int, int>> m_queue;
    int m_stepsLeft = 0;
    /// How much it prefers the nearest bean to saving room.
    int m_haste = 0;
};

} // namespace

std::optional<Moves> walkThroughDens(const BeanGraph &graph, const Dens &dens, const Den &last,
                                     Budget &budget, Random &random)
{
    return DenWalker(graph, dens, budget, random).walk(last);
}

} // namespace beansnake
