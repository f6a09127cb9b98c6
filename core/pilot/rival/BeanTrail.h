#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// The way round the walls to a bean that is out of sight. It is laid from the bean outwards, a
/// stretch each move, so that a large board makes no single move slow.
class BeanTrail
{
public:
    /// Lays another stretch towards the head, from a new bean if the last is gone or sealed off.
    void extend(const Game &game, Cell head, Random &random);
    /// Only good for comparing the head's neighbours: until the trail arrives, it ignores walls.
    int distanceFrom(Cell cell) const;

private:
    struct Mark
    {
        int trail = 0;
        int distance = 0;
    };

    void restart(const Game &game, Cell head, Random &random);
    bool covers(Cell cell) const { return m_marks.at(cell).trail == m_trail; }

    /// Trails are numbered, so that the marks need no clearing.
    Grid<Mark> m_marks;
    int m_trail = 0;
    /// The bean, then the cells in order of their distance from it.
    std::vector<Cell> m_cells;
    std::size_t m_expanded = 0;
};

} // namespace beansnake
