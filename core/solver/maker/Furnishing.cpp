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

/// In line with a box, or a few steps from the gate.
bool isHandyForPlate(const QList<Cell> &boxes, const QList<Cell> &gates, Cell cell)
{
    const auto isInLine = [&](Cell box) { return box.x() == cell.x() || box.y() == cell.y(); };
    const auto isNear = [&](Cell gate) { return (gate - cell).manhattanLength() <= 4; };
    return boxes.isEmpty() ? std::ranges::any_of(gates, isNear)
                           : std::ranges::any_of(boxes, isInLine);
}

bool place(Map &map, Tile tile, Direction way, Random &random)
{
    const bool isChoosy = kindOf(tile) == TileKind::Plate && random.below(2) == 0;
    const QList<Cell> boxes = map.cellsOf(tileOf(TileKind::Box));
    const QList<Cell> gates = map.cellsWhere([&](Tile other) { return arePartners(tile, other); });
    std::optional<Cell> place = anyInnerCell(map, random, [&](Cell cell) {
        return suits(map, cell, kindOf(tile), way)
               && (!isChoosy || isHandyForPlate(boxes, gates, cell));
    });
    if (!place)
        return false;
    // A porch makes room for a door or a gate.
    if (const Cell behind = *place - offset(way);
        kindOf(tile) == TileKind::Burrow && map.rect().contains(behind, true)
        && map.at(behind) == Tile::Wall && waysFrom(map, behind) == 0)
        map.set(*std::exchange(place, behind), Tile::Floor);
    map.set(*place, pointing(tile, way));
    return true;
}

} // namespace

bool furnish(Map &map, Tile tile, Random &random)
{
    const Direction way = allDirections[random.below(4)];
    return place(map, tile, way, random)
           && (!isPortal(tile) || place(map, tile, opposite(way), random));
}

bool moveSomething(Map &map, Random &random)
{
    const QList<Cell> things =
        map.cellsWhere([](Tile tile) { return tile != Tile::Floor && tile != Tile::Wall; });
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
