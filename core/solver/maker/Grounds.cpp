#include "core/solver/maker/Grounds.h"

#include <bit>

namespace beansnake {

namespace {

constexpr QSize groundsSize(14, 10);

struct TerrainRow
{
    QSize firstRoom;
    std::array<QSize, 3> otherRooms;
    int shortestPassage;
    int longestPassage;
    /// Out of four rooms, how many have a pillar or an island.
    int hollowShare;
};

constexpr std::array<TerrainRow, terrainCount> terrainRows{{
    {{3, 3}, {{{2, 2}, {3, 2}, {3, 2}}}, 1, 3, 0},
    {{4, 3}, {{{2, 2}, {2, 2}, {3, 2}}}, 1, 2, 0},
    {{3, 2}, {{{2, 2}, {2, 2}, {3, 2}}}, 0, 1, 0},
    {{4, 3}, {{{3, 3}, {3, 3}, {2, 2}}}, 1, 2, 3},
}};

bool isUntouched(const Map &map, QRect area)
{
    if (!map.rect().contains(area))
        return false;
    for (const Cell cell : CellRange(area)) {
        if (map.at(cell) != Tile::Wall)
            return false;
    }
    return true;
}

void digRoom(Map &map, QRect room, bool isHollow)
{
    for (const Cell cell : CellRange(room))
        map.set(cell, isHollow && room.contains(cell, true) ? Tile::Wall : Tile::Floor);
}

/// At the end of a straight passage from some cell of the floor, if it fits there.
bool annexRoom(Map &map, const TerrainRow &row, bool isApart, Random &random)
{
    const QList<Cell> floor = map.cellsOf(Tile::Floor);
    if (floor.isEmpty())
        return false;
    const Cell from = floor[random.below(floor.size())];
    const Cell step = offset(allDirections[random.below(4)]);
    const int passage =
        isApart ? 2
                : row.shortestPassage + random.below(row.longestPassage - row.shortestPassage + 1);
    QSize size = row.otherRooms[random.below(row.otherRooms.size())];
    if (random.below(2) == 0)
        size.transpose();
    const auto inset = [&](int along, int side) {
        return along > 0 ? 0 : along < 0 ? side - 1 : random.below(side);
    };
    const int left = inset(step.x(), size.width());
    const int top = inset(step.y(), size.height());
    const QRect room(from + step * (passage + 1) - Cell(left, top), size);
    if (!map.rect().contains(room, true)
        || !isUntouched(map, passage > 0 ? room.adjusted(-1, -1, 1, 1) : room)
        || (passage > 0 && std::popcount(waysFrom(map, from + step)) > 1))
        return false;
    for (int along = 1; along <= passage; ++along) {
        if (map.at(from + step * along) != Tile::Wall)
            return false;
    }
    for (int along = 1; along <= passage && !isApart; ++along)
        map.set(from + step * along, Tile::Floor);
    digRoom(map, room, random.below(4) < row.hollowShare);
    return true;
}

} // namespace

Map layOutGrounds(Terrain terrain, int floor, bool hasRoomApart, Random &random)
{
    constexpr int triesAMap = 200;
    constexpr int floorApart = 5;
    const TerrainRow &row = terrainRows[static_cast<int>(terrain)];
    for (;;) {
        Map map(groundsSize, Tile::Wall);
        const int left = 3 + random.below(4);
        digRoom(map, {Cell(left, 2 + random.below(3)), row.firstRoom}, row.hollowShare > 0);
        for (int tries = 0; tries < triesAMap; ++tries) {
            const bool isFull =
                map.cellsOf(Tile::Floor).size() >= floor - (hasRoomApart ? floorApart : 0);
            if (isFull && !hasRoomApart)
                return map;
            if (annexRoom(map, row, isFull, random) && isFull)
                return map;
        }
    }
}

Map groundsOf(const QByteArray &rows)
{
    const QList<QByteArray> lines = rows.split(' ');
    const QSize size(static_cast<int>(lines.first().size()), static_cast<int>(lines.size()));
    const Cell corner((groundsSize.width() - size.width()) / 2,
                      (groundsSize.height() - size.height()) / 2);
    Map map(groundsSize, Tile::Wall);
    for (const Cell cell : CellRange({Cell(), size}))
        map.set(corner + cell, static_cast<Tile>(lines[cell.y()][cell.x()]));
    return map;
}

bool addRoom(Map &map, Terrain terrain, Random &random)
{
    constexpr int mostTries = 20;
    for (int tries = 0; tries < mostTries; ++tries) {
        if (annexRoom(map, terrainRows[static_cast<int>(terrain)], false, random))
            return true;
    }
    return false;
}

bool stretch(Map &map, Random &random)
{
    const QList<Cell> floor = map.cellsOf(Tile::Floor);
    const Cell seam = floor[random.below(floor.size())];
    const Cell step = offset(allDirections[random.below(4)]);
    const Map before = map;
    for (const Cell cell : map.cells()) {
        const int beyond = Cell::dotProduct(cell - seam, step);
        if (beyond <= 0)
            continue;
        const Tile tile = before.at(cell - step);
        const bool joins = tile != Tile::Wall && before.at(cell) != Tile::Wall;
        map.set(cell, beyond > 1 ? tile : joins ? Tile::Floor : Tile::Wall);
        if (map.at(cell) != Tile::Wall && !map.rect().contains(cell, true))
            return false;
    }
    return true;
}

unsigned waysFrom(const Map &map, Cell cell)
{
    unsigned ways = 0;
    for (const Direction way : allDirections) {
        if (map.contains(cell + offset(way)) && map.at(cell + offset(way)) != Tile::Wall)
            ways |= bit(way);
    }
    return ways;
}

void closeDeadEnds(Map &map)
{
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const Cell cell : map.cellsOf(Tile::Floor)) {
            if (std::popcount(waysFrom(map, cell)) <= 1) {
                map.set(cell, Tile::Wall);
                hasChanged = true;
            }
        }
    }
}

Map cropped(const Map &map)
{
    QRect bounds;
    for (const Cell cell : map.cellsWhere([](Tile tile) { return tile != Tile::Wall; }))
        bounds |= QRect(cell, cell).adjusted(-1, -1, 1, 1);
    Map part(bounds.size(), Tile::Wall);
    for (const Cell cell : part.cells())
        part.set(cell, map.at(cell + bounds.topLeft()));
    return part;
}

} // namespace beansnake
