#pragma once

#include "core/pilot/fill/Situation.h"

namespace beansnake {

/// Shortest paths from the head.
class Flood
{
public:
    enum class Tail : std::uint8_t { Stays, Leaves };

    /// If the tail stays, paths end on the first segment that they meet. If it leaves, they go on
    /// over the cells that it has left in time, and end on the first bean.
    Flood(const FloorGraph &floor, const Situation &situation, Tail tail, Random &random);

    bool reaches(int node) const { return m_parents[node] != noNode; }
    /// Nearest first.
    const Nodes &reached() const { return m_reached; }
    /// Without the head.
    Nodes pathTo(int node) const;

private:
    int m_head;
    Nodes m_parents;
    Nodes m_reached;
};

} // namespace beansnake
