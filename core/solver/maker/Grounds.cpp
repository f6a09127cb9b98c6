#include "core/solver/maker/Grounds.h"

#include "core/level/Arena.h"

namespace beansnake {

namespace {

/// Where paths may run along one axis: two to four cells apart, from 1.
QList<int> pathLines(int room, bool isMirrored, Random &random)
{
    constexpr std::array gaps{2, 2, 2, 3, 3, 4};
    QList<int> lines{1};
    const int last = isMirrored ? (room - 1) / 2 : room - 2;
    while (lines.last() + 2 <= last)
        lines.append(std::min(last, lines.last() + gaps[random.below(gaps.size())]));
    if (isMirrored) {
        const int sum = 2 * lines.last() + (2 * lines.last() + 3 <= room ? 2 : 0);
        for (const int line : QList(lines.rbegin(), lines.rend())) {
            if (sum - line != line)
                lines.append(sum - line);
        }
    }
    return lines;
}

void fill(Map &map, QRect area, Tile tile, bool isMirrored)
{
    for (const Cell cell : CellRange(area)) {
        map.set(cell, tile);
        if (isMirrored)
            map.set({map.width() - 1 - cell.x(), cell.y()}, tile);
    }
}

/// Walls up dead ends and what is cut off. Returns how much floor is left.
int tidy(Map &map)
{
    const QList<Cell> floor = map.cellsOf(Tile::Floor);
    if (floor.isEmpty())
        return 0;
    map.set(floor[floor.size() / 2], Tile::StartUp);
    const Arena arena(map, Edges::Solid);
    for (const Cell cell : floor)
        map.set(cell, arena.isOpen(cell) ? Tile::Floor : Tile::Wall);
    return arena.openCount();
}

bool reachesEverySide(const Map &map)
{
    QRect bounds;
    for (const Cell cell : map.cellsOf(Tile::Floor))
        bounds |= QRect(cell, cell);
    return bounds == map.rect().adjusted(1, 1, -1, -1);
}

} // namespace

Map layOutGrounds(QSize largest, Random &random)
{
    for (;;) {
        const bool isMirrored = random.below(3) == 0;
        const QList<int> columns = pathLines(largest.width(), isMirrored, random);
        const QList<int> rows = pathLines(largest.height(), false, random);
        Map map({columns.last() + 2, rows.last() + 2}, Tile::Wall);

        // Each plot between the lines is left out, or has a path round it, or is open.
        bool hasSquare = false;
        for (int row = 1; row < rows.size(); ++row) {
            for (int column = 1; column < columns.size(); ++column) {
                const QRect plot(Cell(columns[column - 1], rows[row - 1]),
                                 Cell(columns[column], rows[row]));
                const int use = random.below(10);
                if (use < 4 || (isMirrored && 2 * plot.left() >= map.width() - 1))
                    continue;
                fill(map, plot, Tile::Floor, isMirrored);
                if (use < 8 || plot.width() * plot.height() > 16)
                    fill(map, plot.adjusted(1, 1, -1, -1), Tile::Wall, isMirrored);
                else
                    hasSquare = true;
            }
        }
        const int floor = tidy(map);
        const int inside = (map.width() - 2) * (map.height() - 2);
        if (hasSquare && reachesEverySide(map) && 100 * floor >= 52 * inside
            && 100 * floor <= 72 * inside)
            return map;
    }
}

} // namespace beansnake
