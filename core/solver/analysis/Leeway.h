#pragma once

#include "core/solver/pieces/PieceSpace.h"

namespace beansnake {

/// Where a head can still go, with its body in the way and all doors, gates and boxes gone.
///
/// The snake cannot wait for its tail for more moves than it has cells to go to. So a flood from
/// the head crosses a segment only once it has covered enough cells for that segment to have left.
/// It leaves out what the snake will still grow by, so it errs only towards too much room.
///
/// A snake that is sealed in cannot come back out of a *pocket*, which is what lies behind a single
/// cell. So it has lost if beans lie in two pockets, or in one without the burrow.
class Leeway
{
public:
    struct Mark
    {
        std::uint16_t cell = 0;
        std::uint16_t age = 0;
    };
    /// Any of the segments, youngest first, beginning with the head.
    using Trail = std::vector<Mark>;

    enum class Kind : std::uint8_t {
        /// A bean or the burrow is out of reach.
        Lost,
        /// No segment leaves in time to matter, so the head enters no cell twice from now on.
        Sealed,
        Open
    };

    explicit Leeway(const PieceSpace &space);

    std::uint16_t numberOf(Cell cell) const
    {
        return static_cast<std::uint16_t>(cell.y() * m_space.arena().map().width() + cell.x());
    }
    Cell cellAt(int number) const { return m_cells[number]; }
    bool leadsTo(int from, int to) const { return m_exits[from].contains(to); }

    Kind flood(const PieceSpace::Position &position, const Trail &trail, int fullLength);
    /// By the last flood, the head's cell first. If that found it sealed, all that a win can enter
    /// or push a box to.
    const std::vector<int> &reached() const { return m_reached; }
    /// How many times the last flood visited a cell.
    qint64 work() const { return std::ssize(m_reached) + qint64{2} * m_walked; }

private:
    /// What a depth-first walk finds beyond a cell.
    struct Branch
    {
        /// The earliest place in the walk that it touches.
        int lowest = 0;
        bool hasBean = false;
        bool hasBurrow = false;
        /// Of those with beans, the ones that hold no other.
        int pockets = 0;
    };

    bool missesAGoal(const PieceSpace::Position &position) const;
    Branch walkFrom(int cell, const PieceSpace::Position &position);

    const PieceSpace &m_space;
    bool m_hasBoxes = hasAny(m_space.arena().map(), TileKind::Box);
    QList<Cell> m_cells;
    std::vector<QVarLengthArray<int, 4>> m_exits;
    /// Also against an arrow.
    std::vector<QVarLengthArray<int, 4>> m_neighbours;
    std::vector<int> m_freeIn;
    /// From 1; 0 for a cell that the walk has yet to reach, and -1 for one that the flood did not.
    std::vector<int> m_placeInWalk;
    int m_walked = 0;
    std::vector<qint64> m_seenIn;
    qint64 m_floods = 0;
    std::vector<int> m_reached;
    std::vector<int> m_waiting;
};

} // namespace beansnake
