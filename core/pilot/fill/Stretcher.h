#pragma once

#include "core/pilot/fill/Situation.h"

namespace beansnake {

/// Lengthens a path from the head, with both ends fixed, so that it takes in more free cells.
///
/// Most of them are had cheaply, two at a time, by bending a step into a U. For the rest the path
/// is cut beside a missed cell, and the two loose ends wander: an end steps onto a missed cell, or
/// onto the path, which then breaks next to that place instead (Posa's rotation). If the ends meet
/// again the new path is kept. This needs no grid, so it works through portals and wrapping edges.
class Stretcher
{
public:
    /// The path includes the head, and may end on a segment.
    Stretcher(const FloorGraph &floor, const Situation &situation, Nodes path, Random &random);

    const Nodes &path() const { return m_path; }

    /// Never shortens the path or drops a bean from it. Its work is bounded on any board.
    void stretch();
    /// Tries to lead the path over a bean, at the cost of at most that many cells.
    bool takeIn(int node, int mostLost);

private:
    static constexpr int missed = -1;
    static constexpr int blocked = -2;

    void bend();
    bool wander(int mostLost);
    bool joinEnds(int mostLost);
    bool reverses() const;
    void moveEnd(int side, int node);
    void push(int side, int node);
    void renumber();

    const FloorGraph &m_floor;
    const Situation &m_situation;
    Random &m_random;
    Nodes m_path;
    /// While the path is cut, its two parts, each from its fixed end to its loose one.
    std::array<Nodes, 2> m_parts;
    /// For each node, missed, blocked, or twice its index in a part plus that part's number.
    std::vector<int> m_places;
    qint64 m_workLeft;
};

/// Stretches a path that starts next to the head. The result starts with the head.
Nodes stretchedPath(const FloorGraph &floor, const Situation &situation, Nodes path,
                    Random &random);

} // namespace beansnake
