#include "core/game/Pace.h"
#include "core/game/Replay.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void steps_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Obstacle>("crash");
        QTest::addColumn<QList<Cell>>("snake");
        const auto row = [](const char *name, const QString &rows, const QString &keys,
                            const QString &moves, Obstacle crash, const QList<Cell> &snake) {
            QTest::newRow(name) << rows << keys << moves << crash << snake;
        };
        const QString field = ">.... ..... .....";
        const QString middle = "... .>. ...";
        const QString wrap = R"("edges": "wrap", "length": 2)";
        using enum Obstacle;

        row("starts coiled", field, "", "", None, {{0, 0}});
        row("uncoils, then moves", field, "", "RRR", None, {{3, 0}, {2, 0}, {1, 0}});
        row("uses the first start", "..... ..v.. >....", "", "D", None, {{2, 2}, {2, 1}});
        row("length 1 cannot reverse", field, R"("length": 1)", "L", None, {{1, 0}});
        row("length 2 cannot swap ends", field, R"("length": 2)", "RL", None, {{2, 0}, {1, 0}});
        row("the edge stops the head on the board", field, "", "RU", Edge, {{1, 0}, {0, 0}});
        row("a wall", ">.#.. ..... .....", "", "RRD", Wall, {{1, 0}, {0, 0}});
        row("length 4 lives in a 2x2 loop", field, R"("length": 4)", "RDLURDLU", None,
            {{0, 0}, {0, 1}, {1, 1}, {1, 0}});
        row("length 5 dies in it", field, R"("length": 5)", "RDLU", Self,
            {{0, 1}, {1, 1}, {1, 0}, {0, 0}});
        row("a growing length 4 dies in it", ">...o o.... .....", R"("length": 4)", "RDLU", Self,
            {{0, 1}, {1, 1}, {1, 0}, {0, 0}});
        row("no growth", ">oo.o ..... .....", R"("length": 1, "growth": 0)", "RR", None, {{2, 0}});
        row("growth is paid one a move", ">o..o ..... .....", R"("length": 1, "growth": 2)", "RRR",
            None, {{3, 0}, {2, 0}, {1, 0}});
        row("wraps right and turns", middle, wrap, "RRU", None, {{0, 0}, {0, 1}});
        row("wraps up and turns", middle, wrap, "UUL", None, {{0, 2}, {1, 2}});
        row("wraps down and turns", middle, wrap, "DDR", None, {{2, 0}, {1, 0}});
        row("wraps left and turns", middle, wrap, "ULLD", None, {{2, 1}, {2, 0}});
        row("a portal keeps the heading", ">1... ..... ..1..", "", "R", None, {{3, 2}, {0, 0}});
        row("a portal over a solid edge", ">1... ..... ....1", "", "R", Edge, {{0, 0}});
        row("a portal over a wrapping edge", ">1... ..... ....1", wrap, "R", None,
            {{0, 2}, {0, 0}});
        row("a portal onto a wall", ">1... ..... .1#..", "", "R", Wall, {{0, 0}});
        row("a portal onto a portal", ">1..2 ..... .12..", "", "R", Wall, {{0, 0}});
        row("a portal back to the head", "1>1.. ..... .....", R"("length": 1)", "R", Wall,
            {{1, 0}});
        row("a portal onto the body", "1>.1. ..... .....", "", "RR", Self, {{2, 0}, {1, 0}});
    }

    void steps()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QFETCH(QString, moves);
        const Game game = played(makeLevel(rows, keys), moves);
        QTEST(game.player().crashCause, "crash");
        QTEST(game.player().cells(), "snake");
    }

    void aCrashChangesNothingElse()
    {
        const Game game = played(makeLevel(">.... ..... ....."), "RUR");
        QCOMPARE(game.state(), GameState::Crashed);
        QCOMPARE(game.moves(), 1);
        QCOMPARE(game.timeMs(), 140);
        QCOMPARE(game.player().heading(), Direction::Right);
        QCOMPARE(game.player().crashCell, Cell(1, -1));
    }

    void theLastBeanWinsAndLaterStepsAreIgnored()
    {
        const Level level = makeLevel(">o.o. ..... .....", R"("target": 1, "beansAtOnce": 5)");
        QCOMPARE(played(level, "RR").state(), GameState::Playing);
        const Game game = played(level, "RRRRRR");
        QCOMPARE(game.state(), GameState::Won);
        QCOMPARE(game.moves(), 3);
    }

    void theTargetWinsWithoutANewBean()
    {
        RandomBeans beans(1);
        Game game(makeLevel(">o... ..... .....", R"("goal": "classic", "target": 1)"), beans);
        QCOMPARE(game.beans().cells(), QList<Cell>({{1, 0}}));
        game.step(Direction::Right, beans);
        QCOMPARE(game.state(), GameState::Won);
        QVERIFY(game.beans().isEmpty());
    }

    void fillingTheBoardWins()
    {
        RandomBeans beans(7);
        Game game(makeLevel(">.. .#. ..."), beans);
        const Moves lap = movesOf("RRDDLLUU");
        for (int step = 0; step < 200; ++step)
            game.step(lap[step % lap.size()], beans);
        QCOMPARE(game.state(), GameState::Won);
        QCOMPARE(game.player().length(), 8);
        QVERIFY(game.player().score() >= 50);
    }

    void fiveBeansWantedOnThreeFreeCellsGivesThree()
    {
        RandomBeans beans(1);
        const Game game(makeLevel(">.# ..# ###", R"("beansAtOnce": 5, "length": 1)"), beans);
        QCOMPARE(game.beans().cells().size(), 3);
    }

    void aBeanAtADeadEndDoesNotCountAsOneOnTheBoard()
    {
        RandomBeans beans(1);
        const Game game(makeLevel(">...o ..### ..###", R"("goal": "classic")"), beans);
        QCOMPARE(game.beans().cells().size(), 2);
    }

    void openCellsLeaveOutDeadEndsAndSealedFloor()
    {
        const Arena arena(makeLevel("..#.. ..#.. .#### ...>#").map, Edges::Solid);
        QCOMPARE(arena.openCells(), QList<Cell>({{0, 0}, {1, 0}, {0, 1}, {1, 1}}));
        QVERIFY(arena.isReachable({3, 3}));
        QVERIFY(!arena.isReachable({3, 0}));
        // Both ways lead to the same cell, which is not two different ones.
        QCOMPARE(Arena(makeLevel("#### 1>.1 ####").map, Edges::Solid).openCount(), 0);
        QCOMPARE(Arena(makeLevel("##### 1>..1 #####").map, Edges::Solid).openCount(), 3);
    }

    void eachSpeedHasItsInterval()
    {
        const QList<int> intervals{500, 250, 200, 170, 140, 110, 80, 65, 50, 35, 25};
        for (int speed = 0; speed <= 10; ++speed)
            QCOMPARE(played(makeLevel(">.. ... ...", QString(R"("speed": %1)").arg(speed)), "R")
                         .timeMs(),
                     intervals[speed]);
    }

    void speedUpCountsFromTheNextMove()
    {
        const QString rows = ">oooooo ....... ......o";
        const Game game = played(makeLevel(rows, R"("speed": 8, "speedUp": 2)"), "RRRRRR");
        QCOMPARE(game.timeMs(), 50 + 50 + 35 + 35 + 25 + 25);
        QCOMPARE(game.speed(), 10);
        QCOMPARE(played(makeLevel(rows, R"("speed": 0, "speedUp": 1)"), "RRR").speed(), 0);
    }

    void theBonusNeverFalls()
    {
        const Level level =
            makeLevel(">o....... ......... o.......o", R"("speed": 0, "length": 1)");
        QCOMPARE(played(level, "R").player().score(), 10 + 26);
        // 40000 * 4 / (2000 + 5000) would be 22.
        QCOMPARE(played(level, "RRRRRRRRDD").player().score(), 20 + 26);
        QCOMPARE(paceBonus(30, 30'000), 30 * 20);
        QCOMPARE(paceBonus(65'536, 0), 65'536 * 40);
    }

    void aReplaySetsSpeedsOnlyBeforeAStep()
    {
        const auto game = playReplay({makeLevel(".... >... ...."),
                                      movesOf("RRUL"),
                                      {{2, 1}, {1, 0}, {3, 2}, {9, 9}},
                                      {{4, 1}, {2, 6}}});
        QVERIFY(game);
        QCOMPARE(game->timeMs(), 140 + 140 + 80 + 80);
        QCOMPARE(game->speed(), 6);
        QCOMPARE(game->beans().cells(), QList<Cell>({{3, 2}}));
    }

    void aReplayNeedsFreeOpenSpawns()
    {
        const Level level = makeLevel(".... >... ....");
        for (const Cell bad : {Cell(1, 1), Cell(-1, 0), Cell(0, 3)})
            QCOMPARE(playReplay({level, movesOf("RR"), {{2, 1}, bad}}).error().cell, bad);
        QCOMPARE(playReplay({level, movesOf("RR"), {{2, 1}}}).error().number, 2);
    }

    void aSeedMeansTheSameEverywhere()
    {
        // The first outputs of the reference SplitMix64 for seed 0.
        Random random(0);
        QCOMPARE(random.next(), std::uint64_t{0xe220a8397b1dcdafU});
        QCOMPARE(random.next(), std::uint64_t{0x6e789e6aa1b965f4U});
    }
};

BEANSNAKE_SUITE(QCoreApplication, RulesTest)
#include "RulesTest.moc"
