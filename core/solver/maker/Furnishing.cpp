#include "core/solver/maker/Furnishing.h"

namespace beansnake {

namespace {

/// The directions in which there is floor beside a cell, as bits.
unsigned waysFrom(const Map &map, Cell cell)
{
    unsigned ways = 0;
    for (const Direction way : allDirections) {
        if (map.contains(cell + offset(way)) && isFloor(map.at(cell + offset(way))))
            ways |= bit(way);
    }
    return ways;
}

bool isBesideAnother(const Map &map, Cell cell)
{
    return std::ranges::any_of(allDirections, [&](Direction way) {
        const Cell beside = cell + offset(way);
        return map.contains(beside) && map.at(beside) != Tile::Floor
               && map.at(beside) != Tile::Wall;
    });
}

bool suits(const Map &map, Cell cell, TileKind kind, Direction way)
{
    const unsigned ways = waysFrom(map, cell);
    const unsigned through = bit(way) | bit(opposite(way));
    if (isBesideAnother(map, cell))
        return false;
    if (kind == TileKind::Burrow || kind == TileKind::Portal)
        return map.at(cell) == Tile::Wall && ways == bit(way);
    if (map.at(cell) != Tile::Floor)
        return false;
    switch (kind) {
    case TileKind::Arrow:
    case TileKind::Door:
    case TileKind::Gate:
        return ways == through;
    case TileKind::Box:
    case TileKind::Start:
        return (ways & through) == through;
    default:
        return true;
    }
}

bool place(Map &map, Tile tile, Direction way, Random &random)
{
    QList<Cell> places;
    for (const Cell cell : map.cells()) {
        if (suits(map, cell, kindOf(tile), way))
            places.append(cell);
    }
    if (!places.isEmpty())
        map.set(places[random.below(places.size())], pointing(tile, way));
    return !places.isEmpty();
}

} // namespace

QByteArray kitFor(Scenery scenery, int difficulty, Random &random)
{
    // For each scenery two plain kits, and two with more.
    constexpr std::array<std::array<const char *, 4>, 6> kits{{
        {"U", "UU", "UU", "UUU"},
        {"aA", "bB", "aAbB", "cCU"},
        {"eE", "fF", "gGU", "eEE"},
        {"+eE", "+fF", "+gG", "+eEU"},
        {"1U", "1bB", "1fF", "1cCU"},
        {"cC", "gG", "aAeE", "bB+fF"},
    }};
    const int choice = random.below(2) + (difficulty > 2 ? 2 : 0);
    return QByteArray("@") + kits[static_cast<int>(scenery)][choice] + '^';
}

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
    const bool isInNook = isPortal(tile) || kindOf(tile) == TileKind::Burrow;
    for (const Cell taken : isInNook ? map.cellsOf(tile) : QList{cell})
        map.set(taken, isInNook ? Tile::Wall : Tile::Floor);
    return furnish(map, tile, random);
}

} // namespace beansnake
