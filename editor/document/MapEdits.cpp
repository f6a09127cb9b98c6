#include "editor/document/MapEdits.h"

#include "core/level/Generators.h"
#include "core/level/Level.h"

#include <cstring>

namespace beansnake {

namespace {

QRect inside(const Map &map)
{
    return map.rect().adjusted(1, 1, -1, -1);
}

template <typename Test>
bool wholeRing(const Map &map, Test test)
{
    const QRect within = inside(map);
    for (const Cell cell : map.cells()) {
        if (!within.contains(cell) && !test(map.at(cell)))
            return false;
    }
    return true;
}

/// Only for the direction: the result can be negative.
QPoint mapped(QPoint point, Transform transform)
{
    switch (transform) {
    case Transform::FlipLeftRight:
        return {-point.x(), point.y()};
    case Transform::FlipTopBottom:
        return {point.x(), -point.y()};
    case Transform::RotateRight:
        return {-point.y(), point.x()};
    case Transform::RotateLeft:
        break;
    }
    return {point.y(), -point.x()};
}

Map anchored(const Map &map, QSize size, QPoint anchor)
{
    const QSize growth = size - map.size();
    return stamped(Map(size, Tile::Floor), map,
                   {growth.width() * anchor.x() / 2, growth.height() * anchor.y() / 2});
}

/// The part that resizing keeps, before and after.
std::pair<Map, Map> contentOf(const Map &map, const Resize &resize)
{
    const Map before = resize.movesBorder ? copied(map, inside(map)) : map;
    return {before, anchored(before, resize.size - (map.size() - before.size()), resize.anchor)};
}

} // namespace

Map transformed(const Map &map, Transform transform)
{
    const QPoint far = mapped(map.rect().bottomRight(), transform);
    const QPoint shift(std::max(0, -far.x()), std::max(0, -far.y()));
    Map result({std::abs(far.x()) + 1, std::abs(far.y()) + 1}, Tile::Floor);
    for (const Cell cell : map.cells()) {
        Tile tile = map.at(cell);
        if (const auto heading = directionOf(tile))
            tile = pointing(tile, *std::ranges::find(allDirections,
                                                     mapped(offset(*heading), transform), offset));
        result.set(mapped(cell, transform) + shift, tile);
    }
    return result;
}

Map copied(const Map &map, QRect area)
{
    return stamped(Map(area.size(), Tile::Floor), map, -area.topLeft());
}

Map erased(Map map, QRect area)
{
    return stamped(std::move(map), Map(area.size(), Tile::Floor), area.topLeft());
}

Map stamped(Map map, const Map &clip, Cell corner)
{
    for (const Cell cell : CellRange(clip.rect().translated(corner) & map.rect()))
        map.set(cell, clip.at(cell - corner));
    return map;
}

Pasted pasted(const Map &map, Map clip, Cell corner)
{
    const Map rest = erased(map, clip.rect().translated(corner));
    std::array<QList<Cell>, maxPortalPairs + 1> incoming;
    std::array<qsizetype, maxPortalPairs + 1> used{};
    for (const Cell cell : clip.cellsWhere(isPortal))
        incoming[portalNumber(clip.at(cell))].append(cell);
    for (const Cell cell : rest.cellsWhere(isPortal))
        ++used[portalNumber(rest.at(cell))];

    // A lone end that meets its lone twin keeps its number, so cutting and pasting moves it.
    for (int number = 1; number <= maxPortalPairs; ++number) {
        if (used[number] == 0 || used[number] + incoming[number].size() == 2)
            used[number] += std::exchange(incoming[number], {}).size();
    }
    int dropped = 0;
    for (const QList<Cell> &ends : incoming) {
        const auto free = std::find(used.begin() + 1, used.end(), 0);
        const bool fits = free != used.end();
        for (const Cell cell : ends) {
            clip.set(cell, fits ? portalTile(static_cast<int>(free - used.begin())) : Tile::Floor);
            fits ? ++*free : ++dropped;
        }
    }
    const qsizetype spareStarts =
        std::max<qsizetype>(0, maxStarts - rest.cellsWhere(isStart).size());
    for (const Cell cell : clip.cellsWhere(isStart).mid(spareStarts)) {
        clip.set(cell, Tile::Floor);
        ++dropped;
    }
    return {stamped(rest, clip, corner), dropped};
}

bool hasBorder(const Map &map)
{
    return wholeRing(map, [](Tile tile) { return tile == Tile::Wall; });
}

Map withBorder(const Map &map)
{
    const auto isPlain = [](Tile tile) { return tile == Tile::Wall || tile == Tile::Floor; };
    const QSize larger = map.size() + QSize(2, 2);
    if (!wholeRing(map, isPlain) && std::max(larger.width(), larger.height()) <= sideRange.max)
        return stamped(walledMap(larger), map, {1, 1});
    Map result = map;
    const QRect within = inside(map);
    for (const Cell cell : map.cells()) {
        if (!within.contains(cell) && isPlain(map.at(cell)))
            result.set(cell, Tile::Wall);
    }
    return result;
}

Map cleared(const Map &map)
{
    Map result(map.size(), Tile::Floor);
    for (const Cell start : map.cellsWhere(isStart).mid(0, 1))
        result.set(start, map.at(start));
    return result;
}

Map resized(const Map &map, const Resize &resize)
{
    const Map content = contentOf(map, resize).second;
    return resize.movesBorder ? stamped(walledMap(resize.size), content, {1, 1}) : content;
}

TileCounts countTiles(const Map &map)
{
    TileCounts counts;
    for (const Cell cell : map.cells()) {
        const Tile tile = map.at(cell);
        if (tile == Tile::Wall)
            ++counts.walls;
        else if (tile == Tile::Bean)
            ++counts.beans;
        else if (isPiece(tile))
            ++counts.pieces;
        else if (tile != Tile::Floor)
            ++(isPortal(tile) ? counts.portals : counts.starts);
    }
    return counts;
}

TileCounts lostByResizing(const Map &map, const Resize &resize)
{
    const auto [before, after] = contentOf(map, resize);
    const TileCounts had = countTiles(before);
    const TileCounts has = countTiles(after);
    return {had.walls - has.walls, had.beans - has.beans, had.starts - has.starts,
            had.portals - has.portals, had.pieces - has.pieces};
}

QRect differingArea(const Map &first, const Map &second)
{
    Cell low(first.width(), first.height());
    Cell high(-1, -1);
    for (int y = 0; y < first.height(); ++y) {
        const auto row = first.values().subspan(qsizetype{y} * first.width(), first.width());
        const auto other = second.values().subspan(qsizetype{y} * first.width(), first.width());
        if (std::memcmp(row.data(), other.data(), row.size()) == 0)
            continue;
        const auto left = std::mismatch(row.begin(), row.end(), other.begin()).first - row.begin();
        const auto right =
            row.rend() - std::mismatch(row.rbegin(), row.rend(), other.rbegin()).first - 1;
        low = {std::min(low.x(), static_cast<int>(left)), std::min(low.y(), y)};
        high = {std::max(high.x(), static_cast<int>(right)), y};
    }
    return high.x() < 0 ? QRect() : QRect(low, high);
}

} // namespace beansnake
