#pragma once

#include "core/pilot/fill/Track.h"

namespace beansnake {

/// When each node and hub of a track is clear of the snake, for a body and a trial path that can
/// be extended and taken back a move at a time. Times count moves from now.
///
/// A body that comes back into a block by another switch than it left by closes a loop of blocks,
/// and one that does so with a face cuts blocks off. Short of those two faults it lies on a full
/// cycle, so safety can be judged move by move. A fault heals when the tail leaves that hub, and
/// nothing unforeseen happens before the next bean: it only has to have healed by then.
class Timetable
{
public:
    /// The head must be on the track. Moves of the body against the track count as faults.
    Timetable(const Track &track, const Situation &situation);

    const Track &track() const { return m_track; }
    int now() const { return static_cast<int>(m_steps.size()) - 1; }
    int head() const { return m_steps.back().node; }
    const Track::Junction &junction() const { return m_track.at(head()); }
    Nodes path() const;
    /// Tells trial paths apart.
    quint64 fingerprint() const { return m_steps.back().fingerprint; }

    /// The first move with which the head may enter the node.
    int freeAt(int node) const { return m_nodeFreeAt[node]; }
    /// When the fault of leaving a node that way will have healed; 0 if it is none.
    int healsAt(const Track::Junction &from, Track::Way way) const
    {
        if (!from.isSwitch())
            return 0;
        const int hubFreeAt = m_hubFreeAt[m_track.at(from.partner).hubs[Track::other(way)]];
        return hubFreeAt == m_nodeFreeAt[from.partner] ? 0 : hubFreeAt;
    }
    /// When every fault so far will have healed.
    int soundAt() const { return m_steps.back().soundAt; }
    /// How many moves of the path entered a hub that the snake did not touch.
    int freshHubs() const { return m_steps.back().freshHubs; }

    void advance(Track::Way way)
    {
        const Track::Junction &from = junction();
        const int node = from.exits[way];
        const auto [block, face] = m_track.at(node).hubs;
        const int time = now() + 1;
        const bool isFresh = std::min(m_hubFreeAt[block], m_hubFreeAt[face]) <= time;
        m_steps.push_back({node, fingerprint() * 0x100000001b3U + node + 1,
                           std::max(soundAt(), healsAt(from, way)), freshHubs() + (isFresh ? 1 : 0),
                           m_nodeFreeAt[node], m_hubFreeAt[block], m_hubFreeAt[face]});
        m_nodeFreeAt[node] = m_hubFreeAt[block] = m_hubFreeAt[face] = time + m_fullLength;
    }

    void rewindTo(int time)
    {
        for (; now() > time; m_steps.pop_back()) {
            const TrialStep &step = m_steps.back();
            const auto [block, face] = m_track.at(step.node).hubs;
            m_nodeFreeAt[step.node] = step.oldNodeFreeAt;
            m_hubFreeAt[block] = step.oldBlockFreeAt;
            m_hubFreeAt[face] = step.oldFaceFreeAt;
        }
    }

private:
    struct TrialStep
    {
        int node = noNode;
        quint64 fingerprint = 0;
        int soundAt = 0;
        int freshHubs = 0;
        int oldNodeFreeAt = 0;
        int oldBlockFreeAt = 0;
        int oldFaceFreeAt = 0;
    };

    const Track &m_track;
    int m_fullLength;
    std::vector<int> m_nodeFreeAt;
    std::vector<int> m_hubFreeAt;
    /// The first stands for the present head.
    std::vector<TrialStep> m_steps;
};

} // namespace beansnake
