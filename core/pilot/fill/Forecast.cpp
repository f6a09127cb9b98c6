#include "core/pilot/fill/Forecast.h"

namespace beansnake {

Forecast::Forecast(const Track &track)
    : m_distances(track.size())
    , m_firstWaiters(track.nodeCount() + 1)
    , m_queue(track.size() + 1)
{
}

qint64 Forecast::totalDistance(const Timetable &times, int growth, int freeCount, qint64 limit)
{
    const Track &track = times.track();
    const int horizon = track.nodeCount();
    const int now = times.now();
    const int lead = 8;
    std::ranges::fill(m_distances, horizon);
    std::ranges::fill(m_firstWaiters, -1);
    m_waiters.clear();

    qint64 total = 0;
    int first = 0;
    int end = 0;
    m_queue[end++] = times.head();
    for (int distance = 1; distance < horizon && freeCount > 0; ++distance) {
        total += freeCount;
        if (total >= limit)
            break;
        const auto reach = [&](int node) {
            m_distances[node] = 0;
            m_queue[end++] = node;
            freeCount -= times.freeAt(node) < now ? 1 : 0;
        };
        for (const int layerEnd = end; first < layerEnd; ++first) {
            const Track::Junction &junction = track.at(m_queue[first]);
            for (const Track::Way way : {Track::Stay, Track::Cross}) {
                const int node = junction.exits[way];
                if (m_distances[node] == 0)
                    continue;
                const int barredUntil =
                    std::max(times.freeAt(node), times.healsAt(junction, way) - lead);
                const int opening = barredUntil < now ? 0 : barredUntil - now + growth;
                if (opening <= distance) {
                    reach(node);
                } else if (opening < m_distances[node]) {
                    m_distances[node] = opening;
                    m_waiters.push_back({node, m_firstWaiters[opening]});
                    m_firstWaiters[opening] = static_cast<int>(m_waiters.size()) - 1;
                }
            }
        }
        for (int index = m_firstWaiters[distance]; index >= 0; index = m_waiters[index].next) {
            if (m_distances[m_waiters[index].node] != 0)
                reach(m_waiters[index].node);
        }
    }
    return total;
}

} // namespace beansnake
