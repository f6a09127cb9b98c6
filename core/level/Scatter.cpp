#include "core/level/Scatter.h"

#include "core/level/Arena.h"

namespace beansnake {

int placeBeans(Map &map, QList<Cell> cells, int count, Random &random)
{
    cells.removeIf([&](Cell cell) { return map.at(cell) != Tile::Floor; });
    random.shuffle(cells);
    cells.resize(std::min<qsizetype>(count, cells.size()));
    for (const Cell cell : std::as_const(cells))
        map.set(cell, Tile::Bean);
    return static_cast<int>(cells.size());
}

int scatterBeans(Level &level, int count, Random &random)
{
    return placeBeans(level.map, Arena(level.map, level.edges).openCells(), count, random);
}

} // namespace beansnake
