#include "core/pilot/fill/FloorGraph.h"

namespace beansnake {

FloorGraph::FloorGraph(const Arena &arena)
    : m_width(arena.map().width())
    , m_openCount(arena.openCount())
    , m_neighbours(arena.map().values().size(), {noNode, noNode, noNode, noNode})
{
    for (const Cell cell : arena.map().cells()) {
        if (!arena.isReachable(cell))
            continue;
        for (const Direction way : allDirections) {
            if (const Passage passage = arena.passage(cell, way);
                passage.obstacle == Obstacle::None)
                m_neighbours[nodeAt(cell)][static_cast<int>(way)] = nodeAt(passage.to);
        }
    }
}

Moves FloorGraph::movesAlong(int head, Direction heading, const Nodes &path) const
{
    Moves moves;
    moves.reserve(std::ssize(path));
    for (const int node : path) {
        // With portals, two ways can lead to the same cell.
        const Direction reversal = opposite(heading);
        for (const Direction way : allDirections) {
            if (way != reversal && neighbour(head, way) == node)
                heading = way;
        }
        Q_ASSERT(neighbour(head, heading) == node);
        head = node;
        moves.append(heading);
    }
    return moves;
}

} // namespace beansnake
