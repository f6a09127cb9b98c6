#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// A versus round as a search needs it: cells are numbers, and a step is made and taken back in
/// constant time. It knows no pickups, and no beans but those that lie there.
class Field
{
public:
    static constexpr int none = -1;

    struct Worm
    {
        /// None if it is out.
        int head = none;
        Direction heading = Direction::Right;
        /// The numbers of its head's and its tail's segments.
        int newest = 0;
        int oldest = 0;
        int fullLength = 0;
    };

    /// Which snake last lay on a cell, and with which segment.
    struct Trace
    {
        int owner = 0;
        int number = std::numeric_limits<int>::min();
        bool hasBean = false;
    };

    using Worms = std::array<Worm, maxSnakes>;

    void read(const Game &game);

    int size() const { return static_cast<int>(m_exits.size()); }
    int freeCells() const { return m_freeCells; }
    /// For each direction the cell that it leads to, or none.
    const std::array<int, 4> &exits(int cell) const { return m_exits[cell]; }
    /// As on a chessboard.
    int colour(int cell) const { return m_colours[cell]; }
    bool hasBean(int cell) const { return m_traces[cell].hasBean; }
    const Worms &worms() const { return m_worms; }

    /// Whether a head may be there that many moves from now, if nobody eats meanwhile.
    bool isClearBy(int cell, int moves) const
    {
        const Trace &trace = m_traces[cell];
        const Worm &owner = m_worms[trace.owner];
        return trace.number < owner.oldest
               || trace.number <= owner.newest + moves - owner.fullLength;
    }

    bool lies(int snake, int cell) const
    {
        return m_traces[cell].owner == snake && m_traces[cell].number >= m_worms[snake].oldest;
    }

    /// Returns what lay on the cell, for undo().
    Trace advance(int snake, Direction direction);
    /// The last of the moves must be undone first.
    void undo(int snake, const Worm &before, Trace covered);

private:
    int indexOf(Cell cell) const { return cell.y() * m_width + cell.x(); }
    void connect(const Game &game, QRect open);

    int m_width = 0;
    int m_growth = 0;
    int m_freeCells = 0;
    QRect m_open;
    std::vector<std::array<int, 4>> m_exits;
    std::vector<std::uint8_t> m_colours;
    std::vector<Trace> m_traces;
    Worms m_worms;
};

} // namespace beansnake
