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

Level tryDrawnLevel(const QString &kind, Random &random)
{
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
