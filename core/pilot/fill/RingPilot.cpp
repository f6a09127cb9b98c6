#include "core/pilot/fill/RingPilot.h"

#include "core/pilot/fill/Escape.h"
#include "core/pilot/fill/Flood.h"
#include "core/pilot/fill/Stretcher.h"

namespace beansnake {

namespace {

// Hunger is measured in laps of about the body's length, since each can bring a new shape.
constexpr int shortestLap = 16;
constexpr int patientLaps = 3;
constexpr int recklessLaps = 60;
constexpr int hopelessLaps = 70;

// A "way back" runs from the head over free cells to the tail, both included.
int ringSize(const Situation &situation, const Nodes &wayBack)
{
    return wayBack.empty() ? 0 : situation.length() + static_cast<int>(wayBack.size()) - 2;
}

/// It begins with the next move and ends with the body.
Nodes ringOf(const Situation &situation, const Nodes &wayBack)
{
    Nodes ring(wayBack.begin() + 1, wayBack.end() - 1);
    ring.insert(ring.end(), situation.body.begin(), situation.body.end());
    return ring;
}

/// Empty unless the body lies on the ring.
Nodes wayBackOn(Nodes ring, const Nodes &body)
{
    std::ranges::rotate(ring, std::ranges::find(ring, body.front()));
    if (body.size() < 2 || ring.size() < body.size()
        || !std::equal(body.begin(), body.end(), ring.begin()))
        return {};
    Nodes wayBack(ring.begin() + std::ssize(body) - 1, ring.end());
    wayBack.push_back(body.front());
    return wayBack;
}

/// Makes one plan, and leaves the ring that holds after it.
class RingPlanner
{
public:
    RingPlanner(const FloorGraph &floor, const Situation &situation, int hunger, Nodes &ring,
                Random &random, const std::function<bool()> &shouldStop)
        : m_floor(floor)
        , m_situation(situation)
        , m_laps(hunger / (situation.fullLength() + shortestLap))
        , m_fedLength(situation.fullLength() + situation.growth)
        , m_ring(ring)
        , m_random(random)
        , m_shouldStop(shouldStop)
    {
    }

    Nodes plan()
    {
        Nodes wayBack = wayBackOn(m_ring, m_situation.body);
        if (wayBack.empty())
            wayBack = findWayBack(m_situation);
        const int size = ringSize(m_situation, wayBack);
        const bool isServed = size >= m_fedLength && hasBean(wayBack);

        const Flood flood(m_floor, m_situation, Flood::Tail::Leaves, m_random);
        if (Nodes path = dash(flood, size, isServed); !path.empty() || m_shouldStop())
            return path;
        // Two laps to shake the body up, then two to let the ring take the loose cells in again.
        if (!isServed && m_laps >= patientLaps && m_laps % 4 < 2) {
            if (Nodes path = roam(flood); !path.empty() || m_shouldStop())
                return path;
        }
        // Reshaping could put off for ever a bean that is already on the way.
        if (!wayBack.empty() && (!isServed || m_laps == 0))
            wayBack = reshaped(wayBack, isServed);
        if (ringSize(m_situation, wayBack) < m_situation.fullLength())
            return findEscape(m_floor, m_situation, m_random, m_shouldStop);
        m_ring = ringOf(m_situation, wayBack);
        return stride();
    }

private:
    bool hasBean(std::span<const int> nodes) const
    {
        return std::ranges::any_of(nodes, [this](int node) { return m_situation.hasBean(node); });
    }

    /// How many cells of the ring a bean is worth by now.
    int mostLost() const { return std::max(0, m_laps - patientLaps) * (1 + m_fedLength / 500); }

    Nodes findWayBack(const Situation &situation)
    {
        const Flood flood(m_floor, situation, Flood::Tail::Stays, m_random);
        const int tail = situation.body.front();
        return flood.reaches(tail) ? stretchedPath(m_floor, situation, flood.pathTo(tail), m_random)
                                   : Nodes();
    }

    /// Whether a ring of that size is found after the path. If so, it becomes the ring.
    bool leavesRing(const Nodes &path, int leastSize)
    {
        const Situation next = m_situation.after(path);
        // A single cell needs no ring, only a way on.
        if (next.fullLength() == 1)
            return std::ranges::count(m_floor.neighbours(next.head()), noNode) < 3;
        const Nodes wayBack = findWayBack(next);
        if (ringSize(next, wayBack) < std::max(leastSize, m_fedLength))
            return false;
        m_ring = ringOf(next, wayBack);
        return true;
    }

    /// A shortest path to a bean, if the ring after it is good enough.
    Nodes dash(const Flood &flood, int size, bool isServed)
    {
        Nodes beans = flood.reached();
        std::erase_if(beans, [this](int node) { return !m_situation.hasBean(node); });
        if (beans.empty())
            return {};
        Nodes toNearest = flood.pathTo(beans.front());
        const bool wins = m_situation.nextBeanWins
                          || (m_situation.fillingWins && m_situation.growth > 0
                              && m_situation.length() + 1 == m_floor.openCount());
        if (wins)
            return toNearest;

        // While the snake is short, whatever it fences off is soon open again.
        const bool isShort = m_fedLength * 5 < m_floor.openCount() * 2;
        int leastSize = isShort ? std::min(size, (m_fedLength + m_floor.openCount()) / 2) : size;
        if (!isServed)
            leastSize -= isShort && m_laps > 0 ? size : mostLost();

        // The two nearest, and one other in case those are traps.
        if (beans.size() > 3) {
            beans[2] = beans[2 + m_random.below(std::ssize(beans) - 2)];
            beans.resize(3);
        }
        for (const int bean : beans) {
            if (Nodes path = flood.pathTo(bean); !m_shouldStop() && leavesRing(path, leastSize))
                return path;
        }
        return !isServed && m_laps >= recklessLaps ? toNearest : Nodes();
    }

    /// To anywhere safe. A ring that is only ever mended can miss the same cell for ever.
    Nodes roam(const Flood &flood)
    {
        if (flood.reached().empty())
            return {};
        const int goal = flood.reached()[m_random.below(std::ssize(flood.reached()))];
        const Nodes path = flood.pathTo(goal);
        return leavesRing(path, 0) ? path : Nodes();
    }

    Nodes reshaped(const Nodes &wayBack, bool isServed)
    {
        Stretcher stretcher(m_floor, m_situation, wayBack, m_random);
        stretcher.stretch();
        const int room = ringSize(m_situation, stretcher.path()) - m_fedLength;
        const Nodes &beans = m_situation.beans;
        constexpr int mostTries = 20;
        for (int tries = 0; tries < mostTries && !isServed && room >= 0 && !beans.empty(); ++tries)
            isServed = stretcher.takeIn(beans[m_random.below(std::ssize(beans))],
                                        std::min(room, mostLost()));
        return stretcher.path();
    }

    /// Along the ring, but not past a chance to reach a bean beside it.
    Nodes stride()
    {
        const int size = static_cast<int>(m_ring.size());
        const int gap = size - m_situation.length();
        const int longest = std::min(size, std::max({gap / 4, m_situation.length() / 100, 4}));
        const bool passesBean = hasBean(m_ring);
        Nodes path(m_ring.begin(), m_ring.begin() + 1 + m_random.below(longest));
        const auto stop = std::ranges::find_if(path, [&](int node) {
            return passesBean ? m_situation.hasBean(node) : hasBean(m_floor.neighbours(node));
        });
        if (stop != path.end())
            path.erase(stop + 1, path.end());
        return path;
    }

    const FloorGraph &m_floor;
    const Situation &m_situation;
    int m_laps;
    /// The length that one more bean leads to.
    int m_fedLength;
    Nodes &m_ring;
    Random &m_random;
    const std::function<bool()> &m_shouldStop;
};

} // namespace

int RingPilot::patience(const FloorGraph &floor, const Situation &situation)
{
    // Growth beyond the size of the board is never paid.
    const int length = std::min(situation.fullLength(), floor.size());
    return hopelessLaps * (length + shortestLap) + 2 * floor.openCount();
}

Nodes RingPilot::plan(const FloorGraph &floor, const Situation &situation, int hunger,
                      Random &random, const std::function<bool()> &shouldStop)
{
    return RingPlanner(floor, situation, hunger, m_ring, random, shouldStop).plan();
}

} // namespace beansnake
