#include "core/pilot/fill/TrackCycle.h"

#include <numeric>

namespace beansnake {

namespace {

class BlockForest
{
public:
    explicit BlockForest(int blockCount)
        : m_parents(blockCount)
        , m_treeCount(blockCount)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    bool isOneTree() const { return m_treeCount == 1; }

    /// Returns false if they are joined already.
    bool join(int one, int other)
    {
        one = rootOf(one);
        other = rootOf(other);
        if (one == other)
            return false;
        m_parents[one] = other;
        --m_treeCount;
        return true;
    }

private:
    int rootOf(int block)
    {
        while (m_parents[block] != block)
            block = m_parents[block] = m_parents[m_parents[block]];
        return block;
    }

    std::vector<int> m_parents;
    int m_treeCount;
};

} // namespace

std::optional<Nodes> cycleThrough(const Track &track, const Nodes &body)
{
    Nodes next(track.size(), noNode);
    BlockForest forest(track.blockCount());
    const auto joinAcross = [&](const Track::Junction &junction) {
        return forest.join(junction.hubs[Track::Stay],
                           track.at(junction.partner).hubs[Track::Stay]);
    };
    const auto set = [&](int node, Track::Way way) {
        const Track::Junction &junction = track.at(node);
        next[node] = junction.exits[way];
        if (junction.isSwitch())
            next[junction.partner] = track.at(junction.partner).exits[way];
    };

    if (!track.contains(body.back()) || std::ranges::count(body, body.back()) > 1)
        return std::nullopt;
    for (std::size_t index = 1; index < body.size(); ++index) {
        const int from = body[index - 1];
        if (!track.leads(from, body[index]))
            return std::nullopt;
        if (next[from] == noNode) {
            const bool stays = track.at(from).exits[Track::Stay] == body[index];
            if (!stays && !joinAcross(track.at(from)))
                return std::nullopt;
            set(from, stays ? Track::Stay : Track::Cross);
        }
        if (next[from] != body[index])
            return std::nullopt;
    }
    for (int node = 0; node < track.size(); ++node) {
        const Track::Junction &junction = track.at(node);
        if (next[node] == noNode)
            set(node, junction.isSwitch() && joinAcross(junction) ? Track::Cross : Track::Stay);
    }
    if (!forest.isOneTree() || std::ssize(body) > track.nodeCount())
        return std::nullopt;
    return next;
}

} // namespace beansnake
