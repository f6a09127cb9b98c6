#include "core/pilot/Autopilot.h"

#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/solver/Solver.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

Level emptyLevel(QSize size, Cell start = {0, 0}, Direction heading = Direction::Right)
{
    Level level{{.map = Map(size, Tile::Floor), .length = 1}};
    level.map.set(start, startTile(heading));
    return level;
}

Level builtinLevel(const QString &id)
{
    return loadLevel(LevelSource::builtin(id))->level;
}

/// Plays until the game is over or the pilot gives up, and returns the moves.
Moves fly(Autopilot &pilot, Game &game, BeanSource &beans)
{
    constexpr int endless = 500'000;
    Moves flown;
    while (game.state() == GameState::Playing) {
        const Moves plan = pilot.plan(game);
        if (plan.isEmpty())
            break;
        if (flown.size() > endless)
            qFatal("The autopilot does not end");
        for (const Direction move : plan)
            game.step(move, beans);
        flown += plan;
    }
    return flown;
}

Game flown(const Level &level, BeanSource &beans)
{
    Game game(level, beans);
    Autopilot pilot;
    fly(pilot, game, beans);
    return game;
}

Game flown(const Level &level, int seed)
{
    RandomBeans beans(seed);
    return flown(level, beans);
}

/// Puts each bean as near to the last as it can, so that the tail hardly gets to move.
class CrowdingBeans final : public BeanSource
{
public:
    std::optional<Cell> nextBean(const CellPool &freeCells, Spawn /*spawn*/) override
    {
        m_last = std::ranges::min(freeCells.cells(), {},
                                  [this](Cell cell) { return (cell - m_last).manhattanLength(); });
        return m_last;
    }

private:
    Cell m_last;
};

} // namespace

class AutopilotTest : public QObject
{
    Q_OBJECT

private slots:
    void fillsEmptyBoards_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<Edges>("edges");
        for (const QSize size :
             {QSize(3, 3), {3, 4}, {4, 3}, {4, 4}, {5, 7}, {3, 12}, {8, 7}, {8, 8}}) {
            for (const Edges edges : {Edges::Solid, Edges::Wrap}) {
                QTest::addRow("%dx%d %s", size.width(), size.height(), qPrintable(keyword(edges)))
                    << size << edges;
            }
        }
    }

    void fillsEmptyBoards()
    {
        QFETCH(QSize, size);
        QFETCH(Edges, edges);
        Level level = emptyLevel(size);
        level.edges = edges;
        QCOMPARE(flown(level, 1).state(), GameState::Won);
        CrowdingBeans crowding;
        QCOMPARE(flown(level, crowding).state(), GameState::Won);
        level.beansAtOnce = 4;
        QCOMPARE(flown(level, 2).state(), GameState::Won);
        level.beansAtOnce = 1;
        level.length = size.width() * size.height() / 3;
        QCOMPARE(flown(level, 3).state(), GameState::Won);
    }

    void fillsFromEveryStart()
    {
        for (const QSize size : {QSize(3, 3), QSize(4, 3)}) {
            for (const Cell start : CellRange({Cell(), size})) {
                for (const Direction heading : allDirections)
                    QCOMPARE(flown(emptyLevel(size, start, heading), 1).state(), GameState::Won);
            }
        }
    }

    void fillsWithAnyGrowthWhereACycleExists()
    {
        for (const int growth : {2, 7, 100}) {
            Level even = emptyLevel({6, 5});
            Level wrapping = emptyLevel({5, 5});
            wrapping.edges = Edges::Wrap;
            for (Level level : {even, wrapping}) {
                level.growth = growth;
                level.beansAtOnce = 3;
                QCOMPARE(flown(level, growth).state(), GameState::Won);
            }
        }
    }

    void fillsAnOddBoardWhileStillGrowing()
    {
        Level crowded = emptyLevel({5, 5});
        crowded.length = 3;
        crowded.beansAtOnce = 100;
        Level coiled = emptyLevel({7, 7}, {1, 0});
        coiled.length = 40;
        for (int seed = 0; seed < 5; ++seed) {
            QCOMPARE(flown(crowded, seed).state(), GameState::Won);
            QCOMPARE(flown(coiled, seed).state(), GameState::Won);
        }
    }

    void takesARingOfWallsForTheEdge()
    {
        const Level walled = makeLevel("###### #>...# #....# #....# ######", R"("length": 1)");
        CrowdingBeans beans;
        QCOMPARE(flown(walled, beans).state(), GameState::Won);
    }

    void fillsQuickly()
    {
        // A fixed cycle would take about 144 * 144 / 4 = 5,184 moves.
        const Game game = flown(emptyLevel({12, 12}), 1);
        QCOMPARE(game.state(), GameState::Won);
        QCOMPARE_LT(game.moves(), 2'400);
    }

    void plansFromWhatItSeesUpToTheNextBean()
    {
        RandomBeans beans(5);
        Game game(emptyLevel({6, 6}), beans);
        Autopilot pilot;
        while (game.state() == GameState::Playing) {
            const Moves plan = pilot.plan(game);
            QVERIFY(!plan.isEmpty());
            QCOMPARE(Autopilot().plan(Game(game)), plan);
            for (qsizetype index = 0; index < plan.size(); ++index)
                QCOMPARE(game.step(plan[index], beans).snakes[0].ate, index == plan.size() - 1);
        }
    }

    void takesOverFromAPerson()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Level level = emptyLevel({7 + seed % 2, 7}, {3, 3});
            level.length = 4 + seed;
            RandomBeans beans(seed);
            Random random(seed);
            Game game(level, beans);
            Autopilot pilot;
            // The pilot has made a plan, which the person ignores.
            pilot.plan(game);
            for (int move = 0; move < 30; ++move) {
                Game tried = game;
                NoBeans none;
                const Direction way = randomSafeMove(game, random);
                tried.step(way, none);
                if (canSurvive(tried, level.length + 2))
                    game.step(way, beans);
            }
            fly(pilot, game, beans);
            QCOMPARE(game.state(), GameState::Won);
        }
    }

    void waitsForTheTailToLetItOut()
    {
        // The body walls the head into the top two rows.
        const Level level = makeLevel("...... ...... >..... ...... ...... ....o.",
                                      R"("goal": "classic", "length": 12)");
        Game game = played(level, "RRRRRU");
        RandomBeans beans(1);
        Autopilot pilot;
        fly(pilot, game, beans);
        QCOMPARE(game.state(), GameState::Won);
    }

    void fillsMostOfAWalledMap()
    {
        const Level level =
            makeLevel(">....... ........ ..#..1.. ..##.... ........ .1...#.. ........");
        for (int seed = 0; seed < 3; ++seed) {
            const Game game = flown(level, seed);
            QCOMPARE_GE(game.player().length() * 100, game.arena().openCount() * 85);
        }
    }

    void reachesATargetThroughPortals()
    {
        QCOMPARE(flown(builtinLevel("arenas/twin-halls"), 1).state(), GameState::Won);
    }

    void endsOnAnyLevelAndCrashesOnlyWhenTrapped()
    {
        Random random(1);
        for (int count = 0; count < 60; ++count) {
            Level level = randomLevel(random, {6, 6});
            level.growth = std::max(level.growth, 1);
            RandomBeans beans(count);
            Game game(level, beans);
            Autopilot pilot;
            Moves moves = fly(pilot, game, beans);
            if (game.state() != GameState::Crashed)
                continue;
            RandomBeans sameBeans(count);
            Game before(level, sameBeans);
            moves.removeLast();
            for (const Direction move : std::as_const(moves))
                before.step(move, sameBeans);
            QCOMPARE(before.state(), GameState::Playing);
            QVERIFY(!canSurvive(before, 1));
        }
    }

    void givesUpWithoutGrowthAndTriesAfreshLater()
    {
        Level level = emptyLevel({3, 4});
        level.growth = 0;
        RandomBeans beans(1);
        Game game(level, beans);
        const Game start = game;
        Autopilot pilot;
        fly(pilot, game, beans);
        QCOMPARE(game.state(), GameState::Playing);
        QCOMPARE(game.player().eaten, 1'000);
        QVERIFY(pilot.plan(game).isEmpty());
        QVERIFY(!pilot.plan(start).isEmpty());

        level.target = 1'010;
        QCOMPARE(flown(level, 1).state(), GameState::Won);
    }

    void followsTheSolver()
    {
        const Level level = builtinLevel("puzzles/doorstep");
        const Game game = flown(level, 1);
        QCOMPARE(game.state(), GameState::Won);
        QCOMPARE_LE(game.moves(), level.solution.size());

        Game astray = played(makeLevel(">...o ..... o...."), "RDD");
        const Moves shortest = solve(astray).moves;
        NoBeans beans;
        Autopilot pilot;
        QCOMPARE(fly(pilot, astray, beans).size(), shortest.size());
        QCOMPARE(astray.state(), GameState::Won);
    }

    void eatsWhatItCanOfAnUnwinnableLevel()
    {
        const Game game = flown(makeLevel(">..o.#o .....## .o...##"), 1);
        QCOMPARE(game.state(), GameState::Playing);
        QCOMPARE(game.player().eaten, 2);

        // The dead end that it cannot leave comes last.
        const Game trapped = flown(makeLevel("#o#### >....# .....# ....o# ###o##"), 1);
        QCOMPARE(trapped.state(), GameState::Crashed);
        QCOMPARE(trapped.player().eaten, 2);
    }

    void stopsWhenToldAndGoesOnLater()
    {
        for (const Level &level : {emptyLevel({8, 8}), builtinLevel("arenas/courtyard"),
                                   builtinLevel("puzzles/doorstep")}) {
            RandomBeans beans(1);
            const Game game(level, beans);
            Autopilot pilot;
            QVERIFY(pilot.plan(game, [] { return true; }).isEmpty());
            const Moves plan = pilot.plan(game);
            QVERIFY(!plan.isEmpty());
            QCOMPARE(plan, Autopilot().plan(game));
        }
    }

    void playsTheLargestBoard()
    {
        Level level = emptyLevel({256, 256});
        level.target = 2;
        QCOMPARE(flown(level, 1).state(), GameState::Won);
        level.map.set({100, 100}, Tile::Wall);
        QCOMPARE(flown(level, 1).state(), GameState::Won);
    }

private:
    static bool canSurvive(const Game &game, int moves)
    {
        if (game.state() != GameState::Playing || moves == 0)
            return game.state() != GameState::Crashed;
        return std::ranges::any_of(allDirections, [&](Direction way) {
            if (way == opposite(game.player().heading()))
                return false;
            Game next = game;
            NoBeans beans;
            next.step(way, beans);
            return canSurvive(next, moves - 1);
        });
    }
};

BEANSNAKE_SUITE(QCoreApplication, AutopilotTest)
#include "AutopilotTest.moc"
