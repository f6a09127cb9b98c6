#include "core/level/Scatter.h"

#include "core/level/Arena.h"

namespace beansnake {

int scatterBeans(Level &level, int count, Random &random)
{
    QList<Cell> cells = Arena(level.map, level.edges).openCells();
    cells.removeIf([&](Cell cell) { return level.map.at(cell) != Tile::Floor; });
    random.shuffle(cells);
    cells.resize(std::min<qsizetype>(count, cells.size()));
    for (const Cell cell : std::as_const(cells))
        level.map.set(cell, Tile::Bean);
    return static_cast<int>(cells.size());
}

} // namespace beansnake
