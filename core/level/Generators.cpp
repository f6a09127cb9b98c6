#include "core/level/Generators.h"

#include <bit>

namespace beansnake {

namespace {

void fillArea(Map &map, QRect area, Tile tile)
{
    for (const Cell cell : CellRange(area))
        map.set(cell, tile);
}

struct Band
{
    int first = 0;
    int size = 0;
};

/// Cuts the inside of one side into bands of at least that width, with a wall between each two.
QList<Band> cutIntoBands(int side, int width, Random &random)
{
    const int count = std::max(1, (side - 1) / (width + 1));
    QList<int> sizes(count, (side - 1) / count - 1);
    for (int spare = 0; spare < (side - 1) % count; ++spare)
        ++sizes[spare];
    random.shuffle(sizes);
    QList<Band> bands;
    for (const int size : std::as_const(sizes))
        bands.append({bands.isEmpty() ? 1 : bands.last().first + bands.last().size + 1, size});
    return bands;
}

/// Chambers in rows and columns. A depth-first walk joins them all, and then each chamber that has
/// a single door gets a second, which leaves no dead end.
class Chambers
{
public:
    Chambers(Map &map, int chamberWidth, int doorWidth, Random &random)
        : m_map(map)
        , m_random(random)
        , m_doorWidth(doorWidth)
        , m_columns(cutIntoBands(map.width(), chamberWidth, random))
        , m_rows(cutIntoBands(map.height(), chamberWidth, random))
        , m_doors({static_cast<int>(m_columns.size()), static_cast<int>(m_rows.size())}, 0)
    {
    }

    void carve()
    {
        // In a single row, only doors that are two cells wide leave room to turn.
        if (m_doorWidth < 2 && (m_columns.size() < 2 || m_rows.size() < 2))
            return;
        fillArea(m_map, m_map.rect(), Tile::Wall);
        for (const Cell chamber : m_doors.cells())
            fillArea(m_map, areaOf(chamber), Tile::Floor);

        QList<Cell> path{Cell()};
        while (!path.isEmpty()) {
            const Cell from = path.last();
            if (const auto way =
                    openDoor(from, [&](Cell to, Direction) { return m_doors.at(to) == 0; }))
                path.append(from + offset(*way));
            else
                path.removeLast();
        }
        for (const Cell chamber : m_doors.cells()) {
            const unsigned doors = m_doors.at(chamber);
            if (std::has_single_bit(doors))
                openDoor(chamber, [doors](Cell, Direction way) { return doors != bit(way); });
        }
    }

private:
    QRect areaOf(Cell chamber) const
    {
        const Band column = m_columns[chamber.x()];
        const Band row = m_rows[chamber.y()];
        return {column.first, row.first, column.size, row.size};
    }

    template <typename Test>
    std::optional<Direction> openDoor(Cell from, Test isWanted)
    {
        Moves ways(allDirections.begin(), allDirections.end());
        m_random.shuffle(ways);
        for (const Direction way : std::as_const(ways)) {
            const Cell to = from + offset(way);
            if (!m_doors.contains(to) || !isWanted(to, way))
                continue;
            m_doors.set(from, m_doors.at(from) | bit(way));
            m_doors.set(to, m_doors.at(to) | bit(opposite(way)));
            fillArea(m_map, doorIn(areaOf(from) | areaOf(to), offset(way).x() != 0), Tile::Floor);
            return way;
        }
        return std::nullopt;
    }

    /// A strip across two chambers. A width of 0 takes the whole wall between them away.
    QRect doorIn(QRect both, bool sideBySide)
    {
        const int span = sideBySide ? both.height() : both.width();
        const int width = m_doorWidth == 0 ? span : std::min(span, m_doorWidth);
        const int shift = m_random.below(span - width + 1);
        return sideBySide ? QRect(both.x(), both.y() + shift, both.width(), width)
                          : QRect(both.x() + shift, both.y(), width, both.height());
    }

    Map &m_map;
    Random &m_random;
    int m_doorWidth;
    QList<Band> m_columns;
    QList<Band> m_rows;
    Grid<unsigned> m_doors;
};

// Each has two cells of floor all round it, so no group of them can close anything off.
void raisePillars(Map &map, Random &random)
{
    for (int attempt = map.width() * map.height() / 6; attempt > 0; --attempt) {
        const Cell corner{random.below(map.width()), random.below(map.height())};
        const QRect pillar(corner, QSize{1 + random.below(2), 1 + random.below(2)});
        const QRect around = pillar.adjusted(-2, -2, 2, 2);
        bool isFree = map.rect().contains(around);
        for (const Cell cell : CellRange(around))
            isFree = isFree && map.at(cell) == Tile::Floor;
        if (isFree)
            fillArea(map, pillar, Tile::Wall);
    }
}

void placeStart(Map &map)
{
    constexpr int longEnough = 12;
    int longestRun = 0;
    std::pair<Cell, Direction> best;
    for (const Cell cell : map.cells()) {
        for (const Direction way : {Direction::Right, Direction::Down}) {
            int run = 0;
            while (run < longEnough && map.contains(cell + offset(way) * run)
                   && map.at(cell + offset(way) * run) == Tile::Floor)
                ++run;
            if (run > longestRun) {
                longestRun = run;
                best = {cell, way};
            }
        }
    }
    map.set(best.first, startTile(best.second));
}

} // namespace

Map walledMap(QSize size)
{
    Map map(size, Tile::Wall);
    fillArea(map, map.rect().adjusted(1, 1, -1, -1), Tile::Floor);
    return map;
}

Map generateMap(Layout layout, QSize size, int corridorWidth, Random &random)
{
    constexpr int roomWidth = 5;
    const bool hasRoomForWall = std::min(size.width(), size.height()) >= 4;
    Map map = hasRoomForWall ? walledMap(size) : Map(size, Tile::Floor);
    if (hasRoomForWall && layout == Layout::Maze)
        Chambers(map, corridorWidth, 0, random).carve();
    else if (hasRoomForWall && layout == Layout::Rooms)
        Chambers(map, roomWidth, std::max(2, corridorWidth), random).carve();
    else if (layout == Layout::Pillars)
        raisePillars(map, random);
    placeStart(map);
    return map;
}

} // namespace beansnake
