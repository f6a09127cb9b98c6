#include "core/level/Generators.h"

#include "core/level/Arena.h"
#include "tests/support/Suite.h"

using namespace beansnake;

class GeneratorsTest : public QObject
{
    Q_OBJECT

private slots:
    void floorsAreConnectedAndHaveNoDeadEnds()
    {
        Random random(1);
        for (int round = 0; round < 1'500; ++round) {
            const QSize size{3 + random.below(30), 3 + random.below(30)};
            const Map map =
                generateMap(static_cast<Layout>(round % 3), size, 1 + random.below(4), random);
            const Arena arena(map, Edges::Solid);
            QCOMPARE(map.size(), size);
            QCOMPARE(arena.starts().size(), 1);
            QVERIFY2(arena.openCells() == map.cellsWhere(isFloor),
                     qPrintable(mapRows(map).join(u'\n')));
        }
    }

    void theSeedDecidesTheWalls()
    {
        for (const Layout layout : {Layout::Maze, Layout::Rooms, Layout::Pillars}) {
            const auto walls = [layout](int seed) {
                Random random(seed);
                return generateMap(layout, {31, 21}, 2, random).cellsOf(Tile::Wall);
            };
            QCOMPARE(walls(1), walls(1));
            QVERIFY(walls(1) != walls(2));
            QVERIFY(walls(1).size() > walledMap({31, 21}).cellsOf(Tile::Wall).size() + 15);
        }
    }
};

BEANSNAKE_SUITE(QCoreApplication, GeneratorsTest)
#include "GeneratorsTest.moc"
