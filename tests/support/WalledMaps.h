#pragma once

#include "core/check/LevelCheck.h"
#include "core/level/Random.h"

namespace beansnake {

/// A classic level without errors, with that many single walls. If they are to be balanced, they
/// lie so that the colours of a chessboard allow a round.
inline Level strewnLevel(QSize size, int walls, Random &random, bool isBalanced = false,
                         Edges edges = Edges::Solid)
{
    for (;;) {
        Level level{{.map = Map(size, Tile::Floor), .edges = edges}};
        QList<Cell> cells = level.map.cellsOf(Tile::Floor);
        random.shuffle(cells);
        level.map.set(cells.takeLast(), Tile::StartRight);
        for (const Cell cell : cells.first(walls))
            level.map.set(cell, Tile::Wall);
        int surplus = 0;
        for (const Cell cell : Arena(level.map, edges).openCells())
            surplus += (cell.x() + cell.y()) % 2 * 2 - 1;
        if ((surplus == 0 || !isBalanced) && findErrors(level).isEmpty())
            return level;
    }
}

} // namespace beansnake
