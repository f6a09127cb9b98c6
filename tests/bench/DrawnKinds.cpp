#include "tests/bench/DrawnKinds.h"

#include "core/check/LevelCheck.h"
#include "core/level/Generators.h"

namespace beansnake {

namespace {

void writeLetters(Map &map, Random &random)
{
    // Seven rows of five, each letter a random choice of a digital clock's strokes.
    const std::array<QRect, 7> strokes{{{0, 0, 5, 1},
                                        {0, 3, 5, 1},
                                        {0, 6, 5, 1},
                                        {0, 0, 1, 7},
                                        {4, 0, 1, 4},
                                        {4, 3, 1, 4},
                                        {2, 0, 1, 7}}};
    for (int top = 2; top + 8 < map.height(); top += 8) {
        for (int left = 2; left + 6 < map.width(); left += 6) {
            for (int count = 0; count < 3; ++count) {
                for (const Cell cell :
                     CellRange(strokes[random.below(strokes.size())].translated(left, top)))
                    map.set(cell, Tile::Bean);
            }
        }
    }
}

void drawShape(Map &map, Random &random)
{
    const int radius = 3 + random.below(map.height() / 2 - 4);
    const int hollow = random.below(2) * (radius - 1 - random.below(2));
    const bool isDiamond = random.below(2) == 0;
    for (const Cell cell : map.cellsOf(Tile::Floor)) {
        const QPoint from = cell - map.rect().center();
        const int squared = isDiamond ? from.manhattanLength() * from.manhattanLength()
                                      : QPoint::dotProduct(from, from);
        if (squared <= radius * radius && squared >= hollow * hollow)
            map.set(cell, Tile::Bean);
    }
}

/// Every room can be reached, and many have only one door.
void buildRooms(Map &map, Random &random)
{
    const QSize rooms(2 + random.below(3), 3);
    const auto corner = [&](QPoint room) {
        return Cell((map.width() - 1) * room.x() / rooms.width(),
                    (map.height() - 1) * room.y() / rooms.height());
    };
    for (const QPoint room : CellRange({{}, rooms})) {
        const QRect area(corner(room), corner(room + QPoint(1, 1)));
        for (const Cell cell : CellRange(area)) {
            if (cell.x() == area.left() || cell.y() == area.top())
                map.set(cell, Tile::Wall);
        }
        const bool opensLeft = room.x() > 0 && (room.y() == 0 || random.below(10) < 7);
        if (opensLeft)
            map.set({area.left(), area.center().y()}, Tile::Floor);
        if (room.y() > 0 && (!opensLeft || random.below(10) < 7))
            map.set({area.center().x(), area.top()}, Tile::Floor);
    }
}

void strewShortWalls(Map &map, Random &random)
{
    for (int walls = random.below(map.width() * map.height() / 35 + 1); walls > 0; --walls) {
        const Cell first(random.below(map.width()), random.below(map.height()));
        for (const Cell cell :
             CellRange(QRect::span(first,
                                   first + offset(allDirections[random.below(4)]) * random.below(3))
                       & map.rect()))
            map.set(cell, Tile::Wall);
    }
}

Cell anyFloorIn(const Map &map, QRect area, Random &random)
{
    QList<Cell> floor = map.cellsOf(Tile::Floor);
    floor.removeIf([&](Cell cell) { return !area.contains(cell); });
    return floor.isEmpty() ? area.topLeft() : floor[random.below(floor.size())];
}

/// Cuts the largest room in two again and again. Returns the rooms, and leaves the walls whole.
QList<QRect> partition(Map &map, int count, Random &random)
{
    QList<QRect> rooms{map.rect().adjusted(1, 1, -1, -1)};
    while (rooms.size() < count) {
        QRect &room = *std::ranges::max_element(
            rooms, {}, [](QRect area) { return area.width() * area.height(); });
        QRect other = room;
        QRect wall = room;
        if (room.width() > room.height()) {
            const int x = room.left() + 2 + random.below(room.width() - 4);
            wall = {x, room.top(), 1, room.height()};
            room.setRight(x - 1);
            other.setLeft(x + 1);
        } else {
            const int y = room.top() + 2 + random.below(room.height() - 4);
            wall = {room.left(), y, room.width(), 1};
            room.setBottom(y - 1);
            other.setTop(y + 1);
        }
        for (const Cell cell : CellRange(wall))
            map.set(cell, Tile::Wall);
        rooms.append(other);
    }
    return rooms;
}

/// An opening from one room to the next, with a door whose key lies in a room reached before, a
/// gate with a plate on either side, or an arrow. False if they share no wall.
bool joinRooms(Map &map, QRect from, QRect to, const QList<QRect> &reached, Random &random)
{
    for (const Direction way : allDirections) {
        const QPoint step = offset(way);
        const QRect shared = from.translated(step) & to.translated(-step);
        if (shared.isEmpty())
            continue;
        const Cell opening =
            shared.topLeft() + QPoint(random.below(shared.width()), random.below(shared.height()));
        const int kind = random.below(10);
        const int pair = random.below(pairCount);
        map.set(opening, kind < 5   ? tileOf(TileKind::Door, pair)
                         : kind < 7 ? tileOf(TileKind::Gate, pair)
                         : kind < 8 ? arrowTile(way)
                                    : Tile::Floor);
        if (const Tile key = tileOf(TileKind::Key, pair); kind < 5 && map.cellsOf(key).isEmpty())
            map.set(anyFloorIn(map, reached[random.below(reached.size())], random), key);
        const QRect near(opening - QPoint(4, 4), opening + QPoint(4, 4));
        for (const QRect side : {from, to}) {
            if (kindOf(map.at(opening)) == TileKind::Gate)
                map.set(anyFloorIn(map, side & near, random), tileOf(TileKind::Plate, pair));
        }
        return true;
    }
    return false;
}

Level drawManor(Random &random)
{
    Level level{
        {.map = walledMap({24 + random.below(13), 16 + random.below(9)}), .goal = Goal::EatAll}};
    level.length = 2 + random.below(3);
    Map &map = level.map;
    for (const Cell start : map.cellsWhere(isStart))
        map.set(start, Tile::Floor);
    QList<QRect> rooms = partition(map, 5 + random.below(4), random);
    random.shuffle(rooms);
    QList<QRect> reached{rooms.first()};
    while (reached.size() < rooms.size()) {
        const QRect to = rooms[random.below(rooms.size())];
        const QRect from = reached[random.below(reached.size())];
        // Now and then a room gets a second way in.
        if (from != to && (!reached.contains(to) || random.below(8) == 0)
            && joinRooms(map, from, to, reached, random) && !reached.contains(to))
            reached.append(to);
    }
    map.set(anyFloorIn(map, rooms.first(), random), Tile::StartRight);
    for (const TileKind kind : {TileKind::Burrow, TileKind::Box}) {
        if (random.below(3) == 0)
            map.set(anyFloorIn(map, map.rect(), random), tileOf(kind));
    }
    const int roomsWithBeans = 3 + random.below(2);
    for (int beans = 20 + random.below(21); beans > 0; --beans)
        map.set(anyFloorIn(map, rooms[random.below(roomsWithBeans)], random), Tile::Bean);
    return level;
}

Level tryDrawnLevel(const QString &kind, Random &random)
{
    if (kind == "manor")
        return drawManor(random);
    constexpr std::array sizes{QSize(10, 8),  QSize(16, 12), QSize(20, 15),
                               QSize(24, 18), QSize(30, 20), QSize(40, 25)};
    const QSize size = sizes[kind == "full"      ? random.below(5)
                             : kind == "letters" ? 4 + random.below(2)
                                                 : 2 + random.below(4)];
    Level level{{.map = walledMap(size), .goal = Goal::EatAll}};
    int beans = 0;
    if (kind == "letters") {
        writeLetters(level.map, random);
    } else if (kind == "picture") {
        drawShape(level.map, random);
    } else if (kind == "rooms") {
        buildRooms(level.map, random);
        level.growth = 1 + random.below(5);
        beans = 12 + random.below(40);
    } else if (kind == "corridors") {
        level.map = generateMap(Layout::Maze, size, 1 + random.below(2), random);
        beans = 10 + random.below(45);
    } else if (kind == "full") {
        strewShortWalls(level.map, random);
        level.growth = random.below(2);
        beans = size.width() * size.height();
    } else {
        level.growth = 3 + random.below(8);
        beans = size.width() * size.height() * (30 + random.below(40)) / 100 / level.growth;
    }
    if (level.map.cellsWhere(isStart).isEmpty())
        level.map.set({1, 1}, Tile::StartRight);
    QList<Cell> floor = level.map.cellsOf(Tile::Floor);
    random.shuffle(floor);
    for (const Cell cell : floor.mid(0, beans))
        level.map.set(cell, Tile::Bean);
    return level;
}

} // namespace

Level drawLevel(const QString &kind, Random &random)
{
    for (;;) {
        if (const Level level = tryDrawnLevel(kind, random); findErrors(level).isEmpty())
            return level;
    }
}

} // namespace beansnake
