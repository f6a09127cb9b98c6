#pragma once

#include "core/level/Arena.h"

#include <vector>

namespace beansnake {

/// A node is a cell's number in reading order.
using Nodes = std::vector<int>;
inline constexpr int noNode = -1;

/// An arena's passages as a table, for searches. Every passage can be walked back.
class FloorGraph
{
public:
    /// So does all planning on it, which never expects to be cut off or to need its length.
    static constexpr Assumptions reliesOn =
        Assumption::StepsCanBeWalkedBack | Assumption::ShorterIsFreer | Assumption::MapNeverChanges
        | Assumption::LastBeanWins;

    explicit FloorGraph(const Arena &arena);

    int size() const { return static_cast<int>(m_neighbours.size()); }
    int openCount() const { return m_openCount; }
    int nodeAt(Cell cell) const { return cell.y() * m_width + cell.x(); }

    /// By direction, with noNode for a crash.
    const std::array<int, 4> &neighbours(int node) const { return m_neighbours[node]; }
    int neighbour(int node, Direction way) const { return neighbours(node)[static_cast<int>(way)]; }
    bool joins(int node, int other) const
    {
        return std::ranges::find(neighbours(node), other) != neighbours(node).end();
    }

    /// The moves along a path that starts next to the head.
    Moves movesAlong(int head, Direction heading, const Nodes &path) const;

private:
    int m_width;
    int m_openCount;
    std::vector<std::array<int, 4>> m_neighbours;
};

} // namespace beansnake
