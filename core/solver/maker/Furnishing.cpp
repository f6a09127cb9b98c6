#include "core/solver/maker/Furnishing.h"

#include "core/solver/maker/Grounds.h"

#include <bit>

namespace beansnake {

namespace {

template <typename Test>
std::optional<Cell> anyInnerCell(const Map &map, Random &random, Test test)
{
    QList<Cell> places;
    for (const Cell cell : CellRange(map.rect().adjusted(1, 1, -1, -1))) {
        if (test(cell))
            places.append(cell);
    }
    return places.isEmpty() ? std::nullopt : std::optional(places[random.below(places.size())]);
}

bool suits(const Map &map, Cell cell, TileKind kind, Direction way)
{
    const unsigned ways = waysFrom(map, cell);
    const unsigned through = bit(way) | bit(opposite(way));
    if (kind == TileKind::Burrow || kind == TileKind::Portal)
        return map.at(cell) == Tile::Wall && ways == bit(way)
               && isFloor(map.at(cell + offset(way)));
    if (map.at(cell) != Tile::Floor)
        return false;
    switch (kind) {
    case TileKind::Door:
    case TileKind::Gate:
        return ways == through;
    case TileKind::Box:
        return (ways & through) == through;
    case TileKind::Start:
        return map.at(cell + offset(way)) == Tile::Floor;
    default:
        return true;
    }
}

/// Whether a plate or a box there is likely to work with the other thing.
bool isHandy(const Map &map, Cell cell, Tile tile, Cell otherCell)
{
    const Tile other = map.at(otherCell);
    const bool isInLine = otherCell.x() == cell.x() || otherCell.y() == cell.y();
    const bool isNear = (otherCell - cell).manhattanLength() <= 4;
    if (kindOf(tile) == TileKind::Box)
        return isInLine && isNear && (kindOf(other) == TileKind::Gate || isPortal(other));
    if (kindOf(other) == TileKind::Box)
        return isInLine && isNear;
    return isNear && arePartners(tile, other) && !hasAny(map, TileKind::Box);
}

QList<Cell> thingsOn(const Map &map)
{
    return map.cellsWhere([](Tile tile) { return tile != Tile::Floor && tile != Tile::Wall; });
}

bool place(Map &map, Tile tile, Direction way, Random &random)
{
    const TileKind kind = kindOf(tile);
    const bool isChoosy = random.below(4) < (kind == TileKind::Plate ? 3
                                             : kind == TileKind::Box ? 1
                                                                     : 0);
    const QList<Cell> things = thingsOn(map);
    std::optional<Cell> place = anyInnerCell(map, random, [&](Cell cell) {
        const auto helps = [&](Cell other) { return isHandy(map, cell, tile, other); };
        return suits(map, cell, kind, way) && (!isChoosy || std::ranges::any_of(things, helps));
    });
    if (!place)
        return false;
    // A porch makes room for a door or a gate.
    if (const Cell behind = *place - offset(way);
        kind == TileKind::Burrow && map.rect().contains(behind, true)
        && map.at(behind) == Tile::Wall && waysFrom(map, behind) == 0)
        map.set(*std::exchange(place, behind), Tile::Floor);
    map.set(*place, pointing(tile, way));
    return true;
}

} // namespace

bool furnish(Map &map, Tile tile, Random &random)
{
    const int first = random.below(4);
    for (int turn = 0; turn < 4; ++turn) {
        if (const Direction way = allDirections[(first + turn) % 4]; place(map, tile, way, random))
            return !isPortal(tile) || place(map, tile, opposite(way), random);
    }
    return false;
}

bool moveSomething(Map &map, Random &random)
{
    const QList<Cell> things = thingsOn(map);
    const Cell cell = things[random.below(things.size())];
    const Tile tile = map.at(cell);
    for (const Cell taken : isPortal(tile) ? map.cellsOf(tile) : QList{cell})
        map.set(taken, Tile::Floor);
    closeDeadEnds(map);
    return furnish(map, tile, random);
}

bool reshape(Map &map, Random &random)
{
    const bool digs = random.below(2) == 0;
    const std::optional<Cell> place = anyInnerCell(map, random, [&](Cell cell) {
        return map.at(cell) == (digs ? Tile::Wall : Tile::Floor)
               && std::popcount(waysFrom(map, cell)) >= 2;
    });
    if (place)
        map.set(*place, digs ? Tile::Floor : Tile::Wall);
    closeDeadEnds(map);
    return place.has_value();
}

} // namespace beansnake
