#pragma once

#include "core/pilot/fill/Situation.h"

namespace beansnake {

/// One-way streets over an empty rectangle, on which it is easy to tell whether a snake is safe.
///
/// The board is cut into blocks of 2x2 cells, each a small roundabout. Where two blocks touch, two
/// cells form a switch: either both stay in their blocks, or both cross over, which joins the two
/// roundabouts into one. So the switches of any spanning tree of the blocks give one cycle through
/// every cell. Always crossing also leads round and round, about a corner between blocks or along
/// the border; those loops are the faces. Blocks and faces are both called hubs.
///
/// An odd last row or column hangs on the blocks beside it as detours. If both are odd and the
/// edges solid, no cycle covers the board: the corner is then a spare that stands in for its
/// diagonal neighbour whenever it holds a bean, and the two count as one node.
class Track
{
public:
    enum Way : std::uint8_t { Stay, Cross };
    static constexpr std::array ways{Stay, Cross};
    static constexpr Way other(Way way) { return way == Stay ? Cross : Stay; }

    /// Whether blocks are also joined across the edges, where these wrap and the side is even.
    enum class Reach : std::uint8_t { Inside, AcrossEdges };

    struct Junction
    {
        /// By way. Both are the same unless the node is part of a switch.
        std::array<int, 2> exits{noNode, noNode};
        std::array<int, 2> entries{noNode, noNode};
        /// The loop that each way keeps to: the block and the face.
        std::array<int, 2> hubs{};
        /// The other node of the switch.
        int partner = noNode;

        bool isSwitch() const { return partner != noNode; }
        Way wayTo(int node) const { return exits[Stay] == node ? Stay : Cross; }
    };

    /// The same streets in both senses, or nothing unless the open cells form a rectangle and
    /// can be joined as asked.
    static std::vector<Track> layOut(const Arena &arena, const FloorGraph &floor, Reach reach);

    const Junction &at(int node) const { return m_junctions[node]; }
    bool contains(int node) const { return at(node).exits[Stay] != noNode; }
    bool leads(int from, int to) const
    {
        return at(from).exits[Stay] == to || at(from).exits[Cross] == to;
    }
    /// One more than the highest node.
    int size() const { return static_cast<int>(m_junctions.size()); }
    int nodeCount() const { return m_nodeCount; }
    bool hasSpare() const { return m_spare != noNode; }
    int blockCount() const { return m_blockCount; }
    int hubCount() const { return m_hubCount; }

    /// With the spare corner counted as the node that it stands in for, and only the beans that
    /// lie on the track.
    Situation seenFromTrack(Situation situation) const;
    /// Sends a path through the spare corner if that is where its bean lies.
    Nodes onFloor(Nodes path, const Situation &situation) const;

private:
    using Exits = std::array<Nodes, 2>;

    Track(const Exits &exits, int spare, int spareTwin);

    std::vector<Junction> m_junctions;
    int m_spare;
    int m_spareTwin;
    int m_nodeCount = 0;
    int m_blockCount = 0;
    int m_hubCount = 0;
};

} // namespace beansnake
