#include "core/pilot/fill/RingPilot.h"

#include "core/pilot/fill/Flood.h"

namespace beansnake {

namespace {

// Hunger is measured in laps of about the body's length, since each brings a new shape.
constexpr int shortestLap = 16;
constexpr int patientLaps = 3;
constexpr int recklessLaps = 30;
constexpr int hopelessLaps = 40;

/// One plan. A "way back" runs from the head over free cells to the tail, both included.
class RingPlanner
{
public:
    RingPlanner(const FloorGraph &floor, const Situation &situation, int openCount, int hunger,
                Random &random, const std::function<bool()> &shouldStop)
        : m_floor(floor)
        , m_situation(situation)
        , m_openCount(openCount)
        , m_laps(hunger / (situation.fullLength() + shortestLap))
        , m_random(random)
        , m_shouldStop(shouldStop)
    {
    }

    Nodes plan(Nodes &ring)
    {
        Nodes wayBack = wayBackOn(ring);
        if (wayBack.empty())
            wayBack = findWayBack(m_situation);
        const bool passesBean = std::ranges::any_of(wayBack, isBean());
        const int size = ringSize(m_situation, wayBack);
        const bool canEat = size >= m_situation.fullLength() + m_situation.growth;
        if (Nodes path = dash(size, passesBean && canEat, ring); !path.empty())
            return path;
        if (m_shouldStop())
            return {};

        if (!wayBack.empty())
            wayBack = reshaped(wayBack, passesBean && canEat);
        if (ringSize(m_situation, wayBack) < m_situation.fullLength())
            return escape();
        ring = ringOf(m_situation, wayBack);
        return stride(ring);
    }

private:
    std::function<bool(int)> isBean() const
    {
        return [this](int node) { return m_situation.hasBean(node); };
    }

    static int ringSize(const Situation &situation, const Nodes &wayBack)
    {
        return wayBack.empty() ? 0 : situation.length() + static_cast<int>(wayBack.size()) - 2;
    }

    /// It ends with the body, so that it begins with the next move.
    static Nodes ringOf(const Situation &situation, const Nodes &wayBack)
    {
        Nodes ring(wayBack.begin() + 1, wayBack.end() - 1);
        ring.insert(ring.end(), situation.body.begin(), situation.body.end());
        return ring;
    }

    Nodes wayBackOn(Nodes ring) const
    {
        const Nodes &body = m_situation.body;
        std::ranges::rotate(ring, std::ranges::find(ring, body.front()));
        if (body.size() < 2 || ring.size() < body.size()
            || !std::equal(body.begin(), body.end(), ring.begin()))
            return {};
        Nodes wayBack(ring.begin() + m_situation.length() - 1, ring.end());
        wayBack.push_back(body.front());
        return wayBack;
    }

    Nodes stretched(const Situation &situation, Nodes path)
    {
        path.insert(path.begin(), situation.head());
        Stretcher stretcher(m_floor, situation, std::move(path), m_random);
        stretcher.stretch();
        return stretcher.path();
    }

    Nodes findWayBack(const Situation &situation)
    {
        const Flood flood(m_floor, situation, Flood::Tail::Stays, m_random);
        const int tail = situation.body.front();
        return flood.reaches(tail) ? stretched(situation, flood.pathTo(tail)) : Nodes();
    }

    /// How much of the ring a bean is worth by now.
    int mostLost() const
    {
        return std::max(0, m_laps - patientLaps) * (1 + m_situation.fullLength() / 500);
    }

    /// A shortest path to a bean, if the ring after it is good enough.
    Nodes dash(int size, bool isFed, Nodes &ring)
    {
        const Flood flood(m_floor, m_situation, Flood::Tail::Leaves, m_random);
        Nodes beans;
        std::ranges::copy_if(flood.reached(), std::back_inserter(beans), isBean());
        if (beans.empty())
            return {};
        if (m_situation.nextBeanWins)
            return flood.pathTo(beans.front());

        const int grown = m_situation.fullLength() + m_situation.growth;
        // While the snake is short, whatever it fences off is soon open again.
        const bool isShort = grown * 100 < m_openCount * 35;
        int leastSize = isShort ? std::min(size, (grown + m_openCount) / 2) : size;
        if (!isFed)
            leastSize -= isShort && m_laps > 0 ? size : mostLost();
        leastSize = std::max(leastSize, grown);

        constexpr std::size_t mostBeansTried = 3;
        if (beans.size() > mostBeansTried)
            std::swap(beans[mostBeansTried - 1],
                      beans[mostBeansTried - 1 + m_random.below(std::ssize(beans) - 2)]);
        for (std::size_t index = 0; index < std::min(beans.size(), mostBeansTried); ++index) {
            if (m_shouldStop())
                return {};
            Nodes path = flood.pathTo(beans[index]);
            const Situation next = m_situation.after(path);
            // One cell cannot trap itself, except in a dead end.
            if (next.length() == 1
                && std::ranges::count(m_floor.neighbours(next.head()), noNode) < 3)
                return path;
            if (const Nodes wayBack = findWayBack(next); ringSize(next, wayBack) >= leastSize) {
                ring = ringOf(next, wayBack);
                return path;
            }
        }
        const bool isLastBean =
            grown >= m_openCount
            && m_situation.after(flood.pathTo(beans.front())).length() >= m_openCount;
        return isLastBean || (!isFed && m_laps >= recklessLaps) ? flood.pathTo(beans.front())
                                                                : Nodes();
    }

    Nodes reshaped(const Nodes &wayBack, bool isFed)
    {
        // Reshaping could put the bean off for ever.
        if (isFed && m_laps > 0)
            return wayBack;
        Stretcher stretcher(m_floor, m_situation, wayBack, m_random);
        stretcher.stretch();
        const int room =
            ringSize(m_situation, stretcher.path()) - m_situation.fullLength() - m_situation.growth;
        constexpr int tries = 20;
        for (int attempt = 0; attempt < tries && !isFed && room >= 0 && !m_situation.beans.empty();
             ++attempt) {
            const int bean = m_situation.beans[m_random.below(std::ssize(m_situation.beans))];
            isFed = stretcher.takeIn(bean, std::min(room, mostLost()));
        }
        return stretcher.path();
    }

    /// Along the ring, but only so far that no chance of reaching a bean is passed by.
    Nodes stride(const Nodes &ring)
    {
        const int gap = static_cast<int>(ring.size()) - m_situation.length();
        const bool isFed = std::ranges::any_of(ring, isBean());
        const int longest = std::max({gap / 4, m_situation.length() / 100, 4});
        const int count = std::min(1 + m_random.below(longest), static_cast<int>(ring.size()));
        Nodes path;
        for (int index = 0; index < count; ++index) {
            path.push_back(ring[index]);
            if (m_situation.hasBean(ring[index])
                || (!isFed && std::ranges::any_of(m_floor.neighbours(ring[index]), isBean())))
                break;
        }
        return path;
    }

    // Cut off from its tail, the snake must pass the time until some segment within reach has gone.
    // If none goes soon enough, the best try is played all the same: it fills what can be filled.
    Nodes escape()
    {
        const Flood flood(m_floor, m_situation, Flood::Tail::Stays, m_random);
        if (flood.reached().empty())
            return {};
        constexpr int mostTries = 12;
        Nodes best;
        int bestMargin = std::numeric_limits<int>::min();
        for (int segment = 0, tries = 0;
             segment < m_situation.length() && tries < mostTries && bestMargin < 0; ++segment) {
            if (!flood.reaches(m_situation.body[segment]))
                continue;
            if (m_shouldStop())
                return {};
            ++tries;
            Nodes path = stretched(m_situation, flood.pathTo(m_situation.body[segment]));
            path.erase(path.begin());
            const auto beans = static_cast<int>(std::ranges::count_if(path, isBean()));
            const int early = m_situation.freeAt(segment) - static_cast<int>(path.size());
            const int margin = -early - beans * m_situation.growth;
            if (early > 0)
                path.pop_back();
            if (margin > bestMargin && !path.empty()) {
                bestMargin = margin;
                best = std::move(path);
            }
        }
        if (bestMargin < 0) {
            if (Nodes longest = longestWalk(flood); longest.size() > best.size())
                best = std::move(longest);
        }
        if (const auto bean = std::ranges::find_if(best, isBean()); bean != best.end())
            best.erase(bean + 1, best.end());
        return best;
    }

    Nodes longestWalk(const Flood &flood)
    {
        std::vector<bool> isBody(m_floor.size());
        for (const int node : m_situation.body)
            isBody[node] = true;
        Nodes ends;
        std::ranges::copy_if(flood.reached(), std::back_inserter(ends),
                             [&](int node) { return !isBody[node]; });
        Nodes longest;
        constexpr int tries = 8;
        for (int attempt = 0; attempt < tries && !ends.empty() && !m_shouldStop(); ++attempt) {
            const int end = attempt == 0 ? ends.back() : ends[m_random.below(std::ssize(ends))];
            const Nodes path = stretched(m_situation, flood.pathTo(end));
            if (path.size() > longest.size() + 1)
                longest.assign(path.begin() + 1, path.end());
        }
        return longest;
    }

    const FloorGraph &m_floor;
    const Situation &m_situation;
    int m_openCount;
    /// How often the body has passed by since the last bean.
    int m_laps;
    Random &m_random;
    const std::function<bool()> &m_shouldStop;
};

} // namespace

int RingPilot::patience(int fullLength, int openCount)
{
    return hopelessLaps * (fullLength + shortestLap) + 2 * openCount;
}

Nodes RingPilot::plan(const FloorGraph &floor, const Situation &situation, int openCount,
                      int hunger, Random &random, const std::function<bool()> &shouldStop)
{
    return RingPlanner(floor, situation, openCount, hunger, random, shouldStop).plan(m_ring);
}

} // namespace beansnake
