#include "core/solver/GreedyWalk.h"

#include <bit>

namespace beansnake {

namespace {

class Walker
{
public:
    Walker(const Puzzle &puzzle, Budget &budget, Random &random)
        : m_puzzle(puzzle)
        , m_budget(budget)
        , m_random(random)
        , m_trail(puzzle)
        , m_eatenAt(puzzle.beanCount(), Puzzle::none)
        , m_beansLeft(puzzle.beanCount())
        , m_seenIn(puzzle.nodeCount())
    {
    }

    std::optional<Moves> walk()
    {
        constexpr int mostIdleLegs = 8;
        std::vector<int> legStarts;
        int idleLegs = 0;
        std::size_t wandersUntil = 0;
        while (m_beansLeft > 0 && m_budget.spend(1)) {
            const int beansBefore = m_beansLeft;
            legStarts.push_back(m_trail.time());
            const bool moved = takeLeg(legStarts.size() <= wandersUntil ? m_random.below(3) : 0);
            idleLegs = m_beansLeft < beansBefore ? 0 : idleLegs + 1;
            if (moved && idleLegs <= mostIdleLegs)
                continue;
            // Twice as far back half as often, which spends the same effort on every scale.
            const std::size_t legs =
                (std::size_t{2} << std::min(16, std::countr_zero(m_random.next()))) + idleLegs;
            const std::size_t kept = legStarts.size() - std::min(legs, legStarts.size());
            retreatTo(legStarts[kept]);
            legStarts.resize(kept);
            wandersUntil = kept + 2;
            idleLegs = 0;
        }
        return m_beansLeft == 0 ? std::optional(m_trail.moves()) : std::nullopt;
    }

private:
    struct Visit
    {
        int arc = 0;
        int parent = Puzzle::none;
        int steps = 0;
    };

    bool holdsBean(int node) const
    {
        return m_puzzle.beanAt[node] != Puzzle::none
               && m_eatenAt[m_puzzle.beanAt[node]] == Puzzle::none;
    }

    /// To a bean, passing over that many nearer ones. With none in reach, it heads for the farthest
    /// cell to give the tail time.
    bool takeLeg(int skipped)
    {
        ++m_search;
        m_visits.assign(1, {m_trail.arc()});
        const int fullLength = m_puzzle.fullLength(m_beansLeft);
        int goal = 0;
        int beanInDeadEnd = 0;
        int farthest = 0;
        for (int index = 0; index < std::ssize(m_visits) && skipped >= 0; ++index) {
            const Visit visit = m_visits[index];
            const bool isDoomed = m_puzzle.isDoomed[visit.arc] != 0;
            farthest = isDoomed ? farthest : index;
            if (index > 0 && holdsBean(visit.arc / 4)) {
                if (isDoomed && m_beansLeft > 1) {
                    beanInDeadEnd = beanInDeadEnd > 0 ? beanInDeadEnd : index;
                } else {
                    goal = index;
                    --skipped;
                }
                continue;
            }
            const std::size_t firstChild = m_visits.size();
            m_puzzle.forEachStep(visit.arc, [&](int arc) {
                if (!m_trail.blocks(arc / 4, visit.steps + 1, fullLength)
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
        follow(goal);
        return goal > 0;
    }

    void follow(int goal)
    {
        std::vector<int> arcs;
        for (int index = goal; index > 0; index = m_visits[index].parent)
            arcs.push_back(m_visits[index].arc);
        for (auto arc = arcs.rbegin(); arc != arcs.rend(); ++arc) {
            if (holdsBean(*arc / 4)) {
                m_eatenAt[m_puzzle.beanAt[*arc / 4]] = m_trail.time() + 1;
                --m_beansLeft;
            }
            m_trail.push(*arc, m_puzzle.fullLength(m_beansLeft));
        }
    }

    void retreatTo(int time)
    {
        m_budget.spend((m_trail.time() - time) / 8);
        for (; m_trail.time() > time; m_trail.pop()) {
            const int bean = m_puzzle.beanAt[m_trail.arc() / 4];
            if (bean != Puzzle::none && m_eatenAt[bean] == m_trail.time()) {
                m_eatenAt[bean] = Puzzle::none;
                ++m_beansLeft;
            }
        }
    }

    const Puzzle &m_puzzle;
    Budget &m_budget;
    Random &m_random;
    Trail m_trail;
    std::vector<int> m_eatenAt;
    int m_beansLeft;
    std::vector<Visit> m_visits;
    std::vector<int> m_seenIn;
    int m_search = 0;
};

} // namespace

std::optional<Moves> walkGreedily(const Puzzle &puzzle, Budget &budget, Random &random)
{
    return Walker(puzzle, budget, random).walk();
}

} // namespace beansnake
