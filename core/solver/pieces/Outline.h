#pragma once

#include "core/solver/pieces/PieceSpace.h"
#include "core/solver/search/Budget.h"

#include <bit>

namespace beansnake {

/// A game with pieces, made easier until it is small enough to measure whole: the snake is only a
/// head, there are no boxes, and a gate stays open once its plate has been pressed. Whatever the
/// real snake does, this one can do in as many moves.
///
/// A *spot* is the head on a cell, with a heading and the switches that it has turned on.
class Outline
{
public:
    /// In moves. Longer ways count as one less than none.
    using Distances = std::vector<std::uint16_t>;
    static constexpr std::uint16_t noWay = 0xffff;
    static constexpr int switchSets = 1 << 2 * pairCount;

    /// Nothing if the budget runs out.
    static std::optional<Outline> of(const PieceSpace &space, Budget &budget);

    int spotCount() const { return m_layerSize << std::popcount(m_tracked); }
    int spotOf(const PieceSpace::Position &position) const
    {
        return spotAt(position.head(), position.heading(), position.switchesInUse());
    }
    int spotAt(Cell cell, Direction heading, Switches switches) const
    {
        return m_layerOf[switches & m_tracked] * m_layerSize + m_nodeAt.at(cell) * 4
               + static_cast<int>(heading);
    }

    /// The fewest moves that visit some of those cells and then end on one that passes the test.
    /// The entry for a spot is at set * spotCount() + spot, where the set has a bit for each cell
    /// that is still to visit. Empty if the budget runs out.
    Distances measure(const QList<Cell> &toVisit, const std::function<bool(Cell)> &isEnd,
                      Budget &budget) const;
    /// The fewest moves that end on that cell with just those switches on, by spot.
    Distances measureTo(Cell cell, Switches switches, Budget &budget) const;
    /// The sets of switches that spots tell apart.
    QList<Switches> switchesMet() const;

private:
    explicit Outline(const PieceSpace &space);
    bool link(const Arena &arena, Budget &budget);
    Distances spreadFrom(const std::vector<int> &ends, const QList<Cell> &toVisit,
                         Budget &budget) const;
    int nodeOf(int spot) const { return spot % m_layerSize / 4; }

    Grid<int> m_nodeAt;
    std::vector<Cell> m_cells;
    int m_layerSize = 0;
    /// The others are always on.
    Switches m_tracked = 0;
    std::array<int, switchSets> m_layerOf{};
    /// The spots from which a move leads to a spot begin at its entry here, and end at the next.
    std::vector<int> m_firstSource;
    std::vector<int> m_sources;
};

} // namespace beansnake
