#include "core/pilot/fill/TrackWalker.h"

namespace beansnake {

namespace {

constexpr int outOfReach = 1 << 28;

} // namespace

TrackWalker::TrackWalker(Timetable &times, const Situation &situation, Random &random)
    : m_times(times)
    , m_track(times.track())
    , m_situation(situation)
    , m_random(random)
    , m_toBean(m_track.size())
    , m_isBean(m_track.size())
    , m_modelWays(m_track.size())
    , m_queue(m_track.size())
{
    for (const int bean : situation.beans)
        m_isBean[bean] = 1;
}

bool TrackWalker::survey(int deadline)
{
    std::ranges::fill(m_toBean, outOfReach);
    int end = 0;
    for (const int bean : m_situation.beans) {
        if (m_times.freeAt(bean) < deadline && m_toBean[bean] != 0) {
            m_toBean[bean] = 0;
            m_queue[end++] = bean;
        }
    }
    const int head = m_times.head();
    bool reachesHead = false;
    for (int first = 0; first < end && m_toBean[m_queue[first]] < deadline; ++first) {
        const int node = m_queue[first];
        const int distance = m_toBean[node] + 1;
        for (const Track::Way way : Track::ways) {
            const int from = m_track.at(node).entries[way];
            if ((m_toBean[from] != outOfReach && from != head)
                || m_times.healsAt(m_track.at(from), way) >= deadline)
                continue;
            reachesHead = reachesHead || from == head;
            if (m_toBean[from] == outOfReach && m_times.freeAt(from) <= deadline - distance) {
                m_toBean[from] = distance;
                m_queue[end++] = from;
            }
        }
    }
    return reachesHead;
}

int TrackWalker::soonestBy(Track::Way way) const
{
    return m_times.now() + 1 + m_toBean[m_times.junction().exits[way]];
}

bool TrackWalker::allows(Track::Way way, int deadline) const
{
    const Track::Junction &junction = m_times.junction();
    const int node = junction.exits[way];
    const int time = m_times.now() + 1;
    if (soonestBy(way) > deadline || m_times.freeAt(node) > time
        || (time == 1 && node == m_situation.behind))
        return false;
    const int healsAt = m_times.healsAt(junction, way);
    // The move that eats may not move the tail, so it heals nothing.
    if (m_isBean[node] != 0)
        return std::max({healsAt, m_times.soundAt(), m_times.freeAt(node)}) < time;
    return healsAt < deadline;
}

bool TrackWalker::walk(int deadline, Style style, int styleEnd)
{
    m_forks.clear();
    // A walk that has to go back much is better begun anew.
    int stepsLeft = 3 * (deadline - m_times.now()) + 30;
    while (m_times.now() == 0 || m_isBean[m_times.head()] == 0) {
        const bool mayStay = allows(Track::Stay, deadline);
        const bool mayCross = m_times.junction().isSwitch() && allows(Track::Cross, deadline);
        if (--stepsLeft < 0 || (!mayStay && !mayCross && m_forks.empty()))
            return false;
        Track::Way way = mayStay ? Track::Stay : Track::Cross;
        if (mayStay && mayCross) {
            way = choose(style, styleEnd);
            m_forks.push_back({m_times.now(), Track::other(way)});
        } else if (!mayStay && !mayCross) {
            m_times.rewindTo(m_forks.back().time);
            way = m_forks.back().untried;
            m_forks.pop_back();
        }
        m_times.advance(way);
    }
    return true;
}

void TrackWalker::setModel(const Nodes &path)
{
    std::ranges::fill(m_modelWays, std::nullopt);
    for (std::size_t index = 1; index < path.size(); ++index)
        m_modelWays[path[index - 1]] = m_track.at(path[index - 1]).wayTo(path[index]);
}

Track::Way TrackWalker::choose(Style style, int styleEnd)
{
    if (m_times.now() >= styleEnd) {
        if (const auto way = m_modelWays[m_times.head()])
            return *way;
        style = Style::Direct;
    }
    if (style == Style::Staying || style == Style::Crossing)
        return style == Style::Staying ? Track::Stay : Track::Cross;

    const auto [stay, cross] = m_times.junction().exits;
    const int nearer = m_toBean[stay] - m_toBean[cross];
    const int snugger = snugness(cross) - snugness(stay);
    const auto merit =
        style == Style::Direct ? std::pair(nearer, snugger) : std::pair(snugger, nearer);
    if (merit == std::pair(0, 0))
        return Track::ways[m_random.below(2)];
    return merit > std::pair(0, 0) ? Track::Cross : Track::Stay;
}

/// How many sides of a node touch the border, or body that is not about to go.
int TrackWalker::snugness(int node) const
{
    constexpr int soon = 20;
    const Track::Junction &junction = m_track.at(node);
    int sides = 0;
    for (const auto &[one, other] : {junction.exits, junction.entries}) {
        sides += m_times.freeAt(one) > m_times.now() + soon ? 1 : 0;
        sides += one == other || m_times.freeAt(other) > m_times.now() + soon ? 1 : 0;
    }
    return sides;
}

} // namespace beansnake
