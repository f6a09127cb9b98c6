#include "core/pilot/fill/TrackSearch.h"

#include "core/pilot/fill/Forecast.h"
#include "core/pilot/fill/TrackCycle.h"

#include <limits>

namespace beansnake {

namespace {

constexpr int outOfReach = 1 << 28;

class RouteSearch
{
public:
    RouteSearch(const Track &track, const Situation &situation, Random &random)
        : m_track(track)
        , m_situation(situation)
        , m_random(random)
        , m_times(track, situation)
        , m_forecast(track)
        , m_toBean(track.size())
        , m_wishes(track.size(), -1)
        , m_isBean(track.size())
        , m_queue(track.size() + 1)
    {
        for (const int bean : situation.beans)
            m_isBean[bean] = 1;
    }

    Nodes run(const Nodes &known, const std::function<bool()> &shouldStop)
    {
        const int soundAt = m_times.soundAt();
        int low = soundAt;
        int high = known.empty() ? soundAt + m_track.nodeCount() : static_cast<int>(known.size());
        while (low + 1 < high) {
            const int middle = (low + high) / 2;
            (measure(middle) ? high : low) = middle;
        }
        const int rounds = std::clamp(40 * 900 / m_track.nodeCount(), 2, 40);
        int found = 0;
        for (int extra = 0; found < 3 && extra < 2 * m_track.nodeCount(); extra = extra * 2 + 4) {
            if (shouldStop())
                return {};
            const int deadline = high + extra;
            measure(deadline);
            bool any = false;
            for (const Style style : {Style::Stay, Style::Cross, Style::Snug, Style::Direct}) {
                if (walk(deadline, style, outOfReach, -1)) {
                    any = true;
                    consider();
                }
                m_times.rewindTo(0);
            }
            found += any ? 1 : 0;
        }
        if (!known.empty() && (m_best.empty() || known.size() < m_best.size() + 40)) {
            follow(known, static_cast<int>(known.size()));
            consider();
            m_times.rewindTo(0);
        }
        if (m_best.empty())
            return {};
        int measured = -1;
        int budget = m_evaluations + rounds;
        for (int round = 0; round < rounds * 4 && m_evaluations < budget; ++round) {
            if (shouldStop())
                return {};
            const int length = static_cast<int>(m_best.size());
            if (length != measured) {
                m_times.rewindTo(0);
                measure(length + 0);
                measured = length;
            }
            const int fork = m_random.below(length);
            m_times.rewindTo(std::min(fork, m_shared));
            follow(m_best, fork);
            // on to the next real choice
            while (m_times.now() < length) {
                const Track::Junction &junction = m_track.at(m_times.head());
                const int other = junction.exits[0] == m_best[m_times.now()] ? 1 : 0;
                if (junction.isSwitch() && allows(Track::Way(other), length + 8))
                    break;
                follow(m_best, m_times.now() + 1);
            }
            m_shared = m_times.now();
            if (m_shared == length)
                continue;
            const int other = m_track.at(m_times.head()).exits[0] == m_best[m_shared] ? 1 : 0;
            const int slack = 4 * (m_random.below(5) - 1);
            const int deadline = std::max(
                length + slack, m_shared + 1 + m_toBean[m_track.at(m_times.head()).exits[other]]);
            const Style style = Style(m_random.below(4));
            if (walk(deadline, style, m_shared + 1 + m_random.below(1 << m_random.below(6)), other))
                consider();
        }
        return m_best;
    }

private:
    enum class Style : std::uint8_t { Stay, Cross, Snug, Direct };

    void follow(const Nodes &path, int until)
    {
        while (m_times.now() < until)
            m_times.advance(m_track.at(m_times.head()).exits[0] == path[m_times.now()]
                                ? Track::Stay
                                : Track::Cross);
    }

    bool measure(int deadline)
    {
        std::ranges::fill(m_toBean, outOfReach);
        int end = 0;
        for (const int bean : m_situation.beans) {
            if (m_times.freeAt(bean) < deadline && m_toBean[bean] != 0) {
                m_toBean[bean] = 0;
                m_queue[end++] = bean;
            }
        }
        bool reaches = false;
        for (int first = 0; first < end; ++first) {
            const int node = m_queue[first];
            const int distance = m_toBean[node] + 1;
            if (distance > deadline)
                break;
            for (const Track::Way way : {Track::Stay, Track::Cross}) {
                const int from = m_track.at(node).entries[way];
                if (m_toBean[from] != outOfReach
                    || m_times.healsAt(m_track.at(from), way) >= deadline)
                    continue;
                reaches |= from == m_times.head();
                if (m_times.freeAt(from) > deadline - distance)
                    continue;
                m_toBean[from] = distance;
                m_queue[end++] = from;
            }
        }
        return reaches;
    }

    bool allows(Track::Way way, int deadline) const
    {
        const Track::Junction &junction = m_track.at(m_times.head());
        const int node = junction.exits[way];
        const int time = m_times.now() + 1;
        if (time + m_toBean[node] > deadline || m_times.freeAt(node) > time
            || (time == 1 && node == m_situation.behind))
            return false;
        const int healsAt = m_times.healsAt(junction, way);
        if (m_isBean[node])
            return std::max({healsAt, m_times.soundAt(), m_times.freeAt(node)}) < time;
        return healsAt < deadline;
    }

    int contact(int node) const
    {
        const Track::Junction &j = m_track.at(node);
        const int time = m_times.now() + 20;
        return (j.isSwitch() ? 0 : 1) + (j.entries[0] == j.entries[1])
               + (m_times.freeAt(j.exits[0]) > time) + (m_times.freeAt(j.exits[1]) > time)
               + (m_times.freeAt(j.entries[0]) > time) + (m_times.freeAt(j.entries[1]) > time);
    }

    int choose(Style style, int styleUntil)
    {
        const Track::Junction &junction = m_track.at(m_times.head());
        if (m_times.now() >= styleUntil) {
            if (m_wishes[m_times.head()] >= 0)
                return m_wishes[m_times.head()];
            style = Style::Direct;
        }
        if (style == Style::Stay || style == Style::Cross)
            return int(style);
        const int nearer = m_toBean[junction.exits[0]] - m_toBean[junction.exits[1]];
        const int snugger = contact(junction.exits[1]) - contact(junction.exits[0]);
        const int lean =
            style == Style::Direct ? (nearer ? nearer : snugger) : (snugger ? snugger : nearer);
        return lean == 0 ? int(m_random.next() & 1) : lean > 0;
    }

    bool walk(int deadline, Style style, int styleUntil, int firstWay)
    {
        m_forks.clear();
        int steps = 3 * (deadline - m_times.now()) + 30;
        if (firstWay >= 0) {
            if (!allows(Track::Way(firstWay), deadline))
                return false;
            m_times.advance(Track::Way(firstWay));
        }
        while (m_times.now() == 0 || !m_isBean[m_times.head()]) {
            if (--steps < 0)
                return false;
            const bool stay = allows(Track::Stay, deadline);
            const bool cross =
                m_track.at(m_times.head()).isSwitch() && allows(Track::Cross, deadline);
            int way = cross;
            if (stay && cross) {
                way = choose(style, styleUntil);
                m_forks.push_back({m_times.now(), 1 - way});
            } else if (!stay && !cross) {
                if (m_forks.empty())
                    return false;
                m_times.rewindTo(m_forks.back().first);
                way = m_forks.back().second;
                m_forks.pop_back();
            }
            m_times.advance(Track::Way(way));
        }
        return true;
    }

    void consider()
    {
        Nodes path = m_times.path();
        const size_t hash = qHashRange(path.begin(), path.end());
        if (std::ranges::find(m_seen, hash) != m_seen.end())
            return;
        m_seen.push_back(hash);
        const int length =
            m_situation.length() + std::min(m_situation.growthOwed, m_times.now() - 1) + 1;
        const int freeCount = std::max(1, m_track.nodeCount() - length);
        const int fill = 100 * length / m_track.nodeCount();
        const auto blend = [&](int a, int b, int c) {
            return fill < 50 ? a + (b - a) * fill / 50 : b + (c - b) * (fill - 50) / 50;
        };
        const int weight = std::max(1, blend(100, 150, 150));
        const qint64 own = (100LL * m_times.now() + qint64(blend(0, 50, 50)) * m_times.freshHubs());
        if (own >= m_bestCost)
            return;
        ++m_evaluations;
        const qint64 limit = (m_bestCost - own) * freeCount / weight + 1;
        const qint64 total =
            m_forecast.totalDistance(m_times, m_situation.growth, freeCount, limit);
        const qint64 cost = own + total * weight / freeCount;
        if (total >= limit || cost >= m_bestCost)
            return;
        m_bestCost = cost;
        for (const int node : m_best)
            m_wishes[node] = -1;
        m_best = std::move(path);
        for (std::size_t index = 1; index < m_best.size(); ++index)
            m_wishes[m_best[index - 1]] =
                m_track.at(m_best[index - 1]).exits[0] == m_best[index] ? 0 : 1;
    }

    const Track &m_track;
    const Situation &m_situation;
    Random &m_random;
    Timetable m_times;
    Forecast m_forecast;
    std::vector<int> m_toBean;
    std::vector<std::int8_t> m_wishes;
    std::vector<std::int8_t> m_isBean;
    Nodes m_queue;
    std::vector<std::pair<int, int>> m_forks;
    std::vector<size_t> m_seen;
    Nodes m_best;
    qint64 m_bestCost = qint64{1} << 40;
    int m_shared = 0;
    int m_evaluations = 0;
};

} // namespace

bool isSafeOn(const Track &track, const Situation &situation)
{
    const Situation seen = track.seenFromTrack(situation);
    return !seen.beans.empty() && !track.leads(seen.head(), seen.behind)
           && cycleThrough(track, seen.body);
}

Nodes searchTrack(const Track &track, const Situation &situation, Random &random,
                  const std::function<bool()> &shouldStop)
{
    const Situation seen = track.seenFromTrack(situation);
    if (!track.contains(seen.head()) || seen.beans.empty())
        return {};
    Nodes alongCycle;
    if (const auto next = cycleThrough(track, seen.body);
        next && (*next)[seen.head()] != seen.behind) {
        do
            alongCycle.push_back((*next)[alongCycle.empty() ? seen.head() : alongCycle.back()]);
        while (!seen.hasBean(alongCycle.back()));
    }
    Nodes path = RouteSearch(track, seen, random).run(alongCycle, shouldStop);
    if (shouldStop())
        return {};
    if (path.empty() || !cycleThrough(track, seen.after(path).body))
        path = alongCycle;
    return path.empty() ? path : track.onFloor(path, situation);
}

} // namespace beansnake
