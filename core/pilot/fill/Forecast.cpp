#include "core/pilot/fill/Forecast.h"

#include <cmath>

namespace beansnake {

namespace {

/// A fault only has to heal before the bean, which lies about this many moves beyond it.
constexpr int healingLead = 14;
/// A long trip is also the chance to tidy the body up, so its later moves count for less.
constexpr int nearMoveCost = 100;
constexpr int farMoveCost = 30;

} // namespace

Forecast::Forecast(const Track &track)
    : m_farDistance(10 + 3 * static_cast<int>(std::sqrt(track.nodeCount())))
    , m_openings(track.size())
    , m_firstWaiters(track.nodeCount() + 1)
    , m_queue(track.size() + 1)
{
}

qint64 Forecast::cost(const Timetable &times, int growth, int freeCount, qint64 limit)
{
    const Track &track = times.track();
    const int horizon = track.nodeCount();
    const int now = times.now();
    std::ranges::fill(m_openings, horizon);
    std::ranges::fill(m_firstWaiters, -1);
    m_waiters.clear();

    qint64 total = 0;
    int unreached = freeCount;
    int first = 0;
    int end = 0;
    m_queue[end++] = times.head();
    for (int distance = 1; distance < horizon && unreached > 0; ++distance) {
        total += qint64{unreached} * (distance < m_farDistance ? nearMoveCost : farMoveCost);
        if (total >= limit * freeCount)
            break;
        const auto reach = [&](int node) {
            m_openings[node] = 0;
            m_queue[end++] = node;
            unreached -= times.freeAt(node) < now ? 1 : 0;
        };
        for (const int layerEnd = end; first < layerEnd; ++first) {
            const Track::Junction &junction = track.at(m_queue[first]);
            for (const Track::Way way : Track::ways) {
                const int node = junction.exits[way];
                if (m_openings[node] == 0)
                    continue;
                const int barredUntil =
                    std::max(times.freeAt(node), times.healsAt(junction, way) - healingLead);
                const int opening = barredUntil < now ? 0 : barredUntil - now + growth;
                if (opening <= distance) {
                    reach(node);
                } else if (opening < m_openings[node]) {
                    m_openings[node] = opening;
                    m_waiters.push_back({node, m_firstWaiters[opening]});
                    m_firstWaiters[opening] = static_cast<int>(m_waiters.size()) - 1;
                }
            }
        }
        for (int index = m_firstWaiters[distance]; index >= 0; index = m_waiters[index].next) {
            if (m_openings[m_waiters[index].node] != 0)
                reach(m_waiters[index].node);
        }
    }
    return total / freeCount;
}

} // namespace beansnake
