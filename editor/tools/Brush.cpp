#include "editor/tools/Brush.h"

namespace beansnake {

namespace {

QList<Cell> rectangleCells(QRect area, bool filled)
{
    const QRect hollow = area.adjusted(1, 1, -1, -1);
    const bool isSolid = filled || hollow.isEmpty();
    QList<Cell> cells;
    for (const Cell cell : CellRange(area)) {
        if (isSolid || !hollow.contains(cell))
            cells.append(cell);
    }
    return cells;
}

QList<Cell> floodedCells(const Map &map, Cell seed)
{
    if (!map.contains(seed))
        return {};
    Grid<char> seen(map.size(), 0);
    seen.set(seed, 1);
    QList<Cell> cells{seed};
    for (qsizetype index = 0; index < cells.size(); ++index) {
        for (const Direction way : allDirections) {
            const Cell next = cells.at(index) + offset(way);
            if (map.contains(next) && seen.at(next) == 0 && map.at(next) == map.at(seed)) {
                seen.set(next, 1);
                cells.append(next);
            }
        }
    }
    return cells;
}

QList<Cell> cellsOf(const Map &map, Shape shape, const QList<Cell> &path)
{
    const auto onMap = [&](Cell cell) {
        return Cell(std::clamp(cell.x(), 0, map.width() - 1),
                    std::clamp(cell.y(), 0, map.height() - 1));
    };
    const bool isClickBeside = path.size() == 1 && !map.contains(path.first());
    if (isClickBeside)
        return {};
    switch (shape) {
    case Shape::Line:
        return lineBetween(onMap(path.first()), onMap(path.last()));
    case Shape::Rectangle:
    case Shape::FilledRectangle:
        return rectangleCells(QRect::span(onMap(path.first()), onMap(path.last())),
                              shape == Shape::FilledRectangle);
    case Shape::Fill:
        return floodedCells(map, path.last());
    default:
        return path;
    }
}

struct Mirror
{
    QRect bounds;
    bool flipsX = false;
    bool flipsY = false;

    Cell operator()(Cell cell) const
    {
        return {flipsX ? bounds.right() - cell.x() : cell.x(),
                flipsY ? bounds.bottom() - cell.y() : cell.y()};
    }
    Direction operator()(Direction way) const
    {
        return (offset(way).x() != 0 ? flipsX : flipsY) ? opposite(way) : way;
    }
};

QList<Mirror> mirrorsOf(const Map &map, const Brush &brush)
{
    QList<Mirror> mirrors;
    for (const auto &[flipsX, flipsY] : {std::pair(true, false), {false, true}, {true, true}}) {
        if ((brush.mirrorsLeftRight || !flipsX) && (brush.mirrorsTopBottom || !flipsY))
            mirrors.append({map.rect(), flipsX, flipsY});
    }
    return mirrors;
}

// The designer is not looking at a mirror image, so a start or a portal there goes only with its
// like.
void paintMirrored(Map &map, const Brush &brush, Cell cell, Tile tile)
{
    const Tile old = map.at(cell);
    map.set(cell, tile);
    for (const Mirror &mirror : mirrorsOf(map, brush)) {
        const Tile there = map.at(mirror(cell));
        if (mirror(cell) == cell || (isStart(there) && !isStart(old))
            || (isPortal(there) && !isPortal(old)))
            continue;
        const std::optional<Direction> way = directionOf(tile);
        map.set(mirror(cell), way ? pointing(tile, mirror(*way)) : tile);
    }
}

Direction directionFrom(Cell from, Cell to)
{
    return *std::ranges::find(allDirections, to - from, offset);
}

/// Along a stroke, clockwise round a rectangle, and across an area the way that the pointer went. A
/// click turns the arrow that is there.
void layArrows(Map &map, const Brush &brush, const QList<Cell> &cells, QPoint drag)
{
    const auto dragged = std::ranges::max(allDirections, {}, [drag](Direction way) {
        return std::pair(QPoint::dotProduct(offset(way), drag), way == Direction::Right);
    });
    const QRect area = QRect::span(cells.first(), cells.last());
    const auto wayAt = [&](qsizetype index) {
        const Cell cell = cells[index];
        if (cells.size() == 1)
            return isArrow(map.at(cell)) ? turnedRight(*directionOf(map.at(cell))) : dragged;
        if (brush.shape <= Shape::Line)
            return index + 1 < cells.size() ? directionFrom(cell, cells[index + 1])
                                            : directionFrom(cells[index - 1], cell);
        if (brush.shape != Shape::Rectangle || area.width() == 1 || area.height() == 1)
            return dragged;
        return cell.y() == area.top() && cell.x() < area.right()      ? Direction::Right
               : cell.x() == area.right() && cell.y() < area.bottom() ? Direction::Down
               : cell.y() == area.bottom() && cell.x() > area.left()  ? Direction::Left
                                                                      : Direction::Up;
    };
    // A stroke that ends on itself joins the arrow that it laid there.
    const qsizetype count = cells.size() - (cells.count(cells.last()) > 1 ? 1 : 0);
    for (qsizetype index = 0; index < count; ++index) {
        if (map.contains(cells[index]))
            paintMirrored(map, brush, cells[index], arrowTile(wayAt(index)));
    }
}

void placeStart(Map &map, const Brush &brush, Cell from, Cell to)
{
    const QList<Cell> starts = map.cellsWhere(isStart);
    std::optional<Cell> old;
    if (map.contains(from) && isStart(map.at(from)))
        old = from;
    else if (brush.item == Item::Start && !starts.isEmpty())
        old = brush.heldStart && starts.contains(*brush.heldStart) ? *brush.heldStart
                                                                   : starts.first();
    Direction heading = old                        ? *startHeading(map.at(*old))
                        : to.x() > map.width() / 2 ? Direction::Left
                                                   : Direction::Right;
    if (isStart(map.at(to))) {
        if (from != to)
            return;
        heading = turnedRight(heading);
    } else if (!old && starts.size() >= maxStarts) {
        return;
    }

    const QList<Mirror> mirrors = mirrorsOf(map, brush);
    if (old)
        map.set(*old, Tile::Floor);
    for (const Mirror &mirror : mirrors) {
        if (old && isStart(map.at(mirror(*old))))
            map.set(mirror(*old), Tile::Floor);
    }
    map.set(to, startTile(heading));
    for (const Mirror &mirror : mirrors) {
        if (mirror(to) != to && !isPortal(map.at(mirror(to)))
            && map.cellsWhere(isStart).size() < maxStarts)
            map.set(mirror(to), startTile(mirror(heading)));
    }
}

/// Completes a pair if one is waiting for its twin, and otherwise begins one.
void placePortal(Map &map, Cell cell)
{
    if (!map.contains(cell) || isPortal(map.at(cell)))
        return;
    std::array<int, maxPortalPairs> ends{};
    for (const Cell portal : map.cellsWhere(isPortal))
        ++ends[portalNumber(map.at(portal)) - 1];
    for (const int wanted : {1, 0}) {
        if (const auto found = std::ranges::find(ends, wanted); found != ends.end()) {
            map.set(cell, portalTile(static_cast<int>(found - ends.begin()) + 1));
            return;
        }
    }
}

} // namespace

QList<Cell> lineBetween(Cell from, Cell to)
{
    const QPoint span(std::abs(to.x() - from.x()), std::abs(to.y() - from.y()));
    const QPoint sign(to.x() < from.x() ? -1 : 1, to.y() < from.y() ? -1 : 1);
    QList<Cell> cells{from};
    for (QPoint done; done != span;) {
        // Whichever cell boundary the true line crosses first.
        const bool sideways = (2 * done.x() + 1) * span.y() < (2 * done.y() + 1) * span.x();
        done += sideways ? QPoint(1, 0) : QPoint(0, 1);
        cells.append(from + QPoint(done.x() * sign.x(), done.y() * sign.y()));
    }
    return cells;
}

Map brushed(Map map, const Brush &brush, const QList<Cell> &path, bool erases)
{
    if (erases || !brush.placesMarker()) {
        const Tile paint = brush.item == Item::Bean    ? Tile::Bean
                           : brush.item == Item::Piece ? brush.piece
                                                       : Tile::Wall;
        const Tile tile = erases || brush.shape == Shape::Eraser ? Tile::Floor : paint;
        const QList<Cell> cells = cellsOf(map, brush.shape, path);
        if (isArrow(tile) && !cells.isEmpty()) {
            layArrows(map, brush, cells, path.last() - path.first());
            return map;
        }
        for (const Cell cell : cells) {
            if (map.contains(cell))
                paintMirrored(map, brush, cell, tile);
        }
    } else if (brush.item == Item::Portal) {
        // So a click pairs a cell with its image, and a drag makes a pair for each image.
        for (const Mirror &mirror : QList{Mirror{map.rect()}} + mirrorsOf(map, brush)) {
            placePortal(map, mirror(path.first()));
            placePortal(map, mirror(path.last()));
        }
    } else if (map.contains(path.last())) {
        placeStart(map, brush, path.first(), path.last());
    }
    return map;
}

} // namespace beansnake
