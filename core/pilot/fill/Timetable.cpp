#include "core/pilot/fill/Timetable.h"

namespace beansnake {

Timetable::Timetable(const Track &track, const Situation &situation)
    : m_track(track)
    , m_fullLength(situation.fullLength())
    , m_nodeFreeAt(track.size())
    , m_hubFreeAt(track.hubCount())
{
    // Growth that is still owed at the end would carry the head past the spare. Where that
    // threatens, it counts as a fault, so that it is paid before the next bean.
    const bool mayOverrun = track.hasSpare() && situation.growth == 1
                            && 2 * (m_fullLength + std::ssize(situation.beans)) > track.nodeCount();
    int soundAt = mayOverrun ? situation.growthOwed : 0;
    for (int segment = 0; segment < situation.length(); ++segment) {
        const int node = situation.body[segment];
        if (segment > 0) {
            const int from = situation.body[segment - 1];
            const Track::Junction &junction = track.at(from);
            soundAt =
                std::max(soundAt, track.leads(from, node) ? healsAt(junction, junction.wayTo(node))
                                                          : situation.freeAt(segment - 1));
        }
        m_nodeFreeAt[node] = situation.freeAt(segment);
        if (track.contains(node)) {
            for (const int hub : track.at(node).hubs)
                m_hubFreeAt[hub] = situation.freeAt(segment);
        }
    }
    m_steps.push_back({.node = situation.head(), .soundAt = soundAt});
}

Nodes Timetable::path() const
{
    Nodes nodes(now());
    std::ranges::transform(m_steps.begin() + 1, m_steps.end(), nodes.begin(), &TrialStep::node);
    return nodes;
}

} // namespace beansnake
