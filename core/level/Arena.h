#pragma once

#include "core/level/Level.h"

namespace beansnake {

enum class Obstacle : std::uint8_t { None, Edge, Wall, Self, Rival, Piece };

/// Where one step from a cell leads, snakes aside.
struct Passage
{
    Obstacle obstacle = Obstacle::None;
    /// The cell reached or run into. Past a solid edge it lies off the board.
    Cell to;
    /// The portal entered on the way.
    std::optional<Cell> portal;
};

/// How cells connect, and which of them can hold a new bean.
/// Any map will do, also one with errors.
class Arena
{
public:
    Arena(Map map, Edges edges);

    const Map &map() const { return m_map; }
    /// The start markers in reading order. Solo play uses the first.
    const QList<Cell> &starts() const { return m_starts; }
    const QList<Cell> &portals(int number) const { return m_portals[number]; }
    /// Where the level begins with one, in reading order.
    const QList<Cell> &pieces() const { return m_pieces; }
    /// Whether a head that is there when no bean is left has won.
    bool isFinish(Cell cell) const
    {
        return !m_hasBurrow || kindOf(m_map.at(cell)) == TileKind::Burrow;
    }

    /// Past a solid edge it lies off the board.
    Cell neighbour(Cell cell, Direction direction) const;
    Passage passage(Cell from, Direction direction) const;
    /// Which way a head on that cell goes, given how it came and what is asked of it.
    Direction headingAfter(Cell from, Direction heading, Direction requested) const;
    bool canLeave(Cell from, Direction direction) const
    {
        return headingAfter(from, direction, direction) == direction;
    }

    /// Floor that a path joins to the first start, if all pieces that can give way do.
    bool isReachable(Cell cell) const { return m_reach.at(cell) != Reach::None; }
    /// Reachable, and not in a dead end.
    bool isOpen(Cell cell) const { return m_reach.at(cell) == Reach::Open; }
    QList<Cell> openCells() const { return m_reach.cellsOf(Reach::Open); }
    int openCount() const { return m_openCount; }

    /// Whether all eight cells round it are open, so that a wall there makes no dead end.
    bool hasRoomAround(Cell cell) const;
    /// On such a cell.
    void addWall(Cell cell);

private:
    enum class Reach : std::uint8_t { None, DeadEnd, Open };

    bool leadsTwoWays(Cell cell) const;
    QList<Cell> floodFromStart();
    void pruneDeadEnds(QList<Cell> suspects);

    Map m_map;
    Edges m_edges;
    QList<Cell> m_starts;
    QList<Cell> m_pieces;
    bool m_hasBurrow = hasAny(m_map, TileKind::Burrow);
    std::array<QList<Cell>, maxPortalPairs + 1> m_portals;
    Grid<Reach> m_reach;
    int m_openCount = 0;
};

} // namespace beansnake
