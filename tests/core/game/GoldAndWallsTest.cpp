#include "core/formats/code/ShareCode.h"
#include "core/formats/json/LevelJson.h"
#include "core/game/Recorder.h"
#include "core/level/Twist.h"
#include "core/pilot/Autopilot.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QtTest>

using namespace beansnake;

namespace {

Level field(int side, const QString &keys)
{
    QStringList rows(side, QString(side, u'.'));
    rows[0].replace(0, 2, ">o");
    return makeLevel(rows.join(u' '), R"("goal": "classic", )" + keys);
}

/// The rule for a new wall, worked out from coordinates alone, on a board without portals.
bool mayGrowAt(const Game &before, Cell head, Cell wall)
{
    const Map &map = before.arena().map();
    const bool wraps = before.level().edges == Edges::Wrap;
    const auto wrapped = [&](Cell cell) {
        return wraps ? Cell((cell.x() + map.width()) % map.width(),
                            (cell.y() + map.height()) % map.height())
                     : cell;
    };
    const auto isFloorAt = [&](Cell cell) {
        return map.contains(wrapped(cell)) && map.at(wrapped(cell)) != Tile::Wall;
    };
    const std::function<bool(Cell, int)> reaches = [&](Cell cell, int steps) {
        return isFloorAt(cell)
               && (wrapped(cell) == wall
                   || (steps > 0 && std::ranges::any_of(allDirections, [&](Direction way) {
                           return reaches(wrapped(cell) + offset(way), steps - 1);
                       })));
    };
    for (const Cell cell : CellRange(QRect(wall, wall).adjusted(-1, -1, 1, 1))) {
        if (!isFloorAt(cell))
            return false;
    }
    return wall.x() != head.x() && wall.y() != head.y() && !reaches(head, 3);
}

} // namespace

class GoldAndWallsTest : public QObject
{
    Q_OBJECT

private slots:
    void goldIsWorthLessWithEveryMoveAndIsNoBean()
    {
        const Level level = field(5, R"("goldEvery": 1, "length": 1)");
        const auto after = [&](const QString &moves) {
            return *playReplay({level, movesOf(moves), {{0, 4}, {4, 0}}});
        };
        QCOMPARE(after("R").gold()->cell, Cell(4, 0));
        QCOMPARE(after("RRR").gold()->left, 8);
        const Game taken = after("RRRR");
        QCOMPARE(taken.player().score() - after("R").player().score(), 50 + 100 * 8 / 10);
        QVERIFY(!taken.gold() && taken.player().eaten == 1 && taken.player().fullLength() == 2);
        QCOMPARE(after("RDRULDRULD").gold()->left, 1);
        QVERIFY(!after("RDRULDRULDR").gold());
    }

    void spawnsComeAsBeanWallGoldAndAreChecked()
    {
        const Level level = field(7, R"("goldEvery": 1, "wallEvery": 1)");
        const auto play = [&](Cell wall) {
            return playReplay({level, movesOf("R"), {{0, 6}, wall, {6, 6}}});
        };
        QCOMPARE(play({4, 4})->grownWalls(), QList<Cell>({{4, 4}}));
        QCOMPARE(play({4, 4})->gold()->cell, Cell(6, 6));
        QCOMPARE(play({4, 4})->arena().openCount(), 48);
        for (const Cell unfair : {Cell(1, 4), {2, 2}, {6, 3}, {0, 6}})
            QCOMPARE(play(unfair).error().number, 2);
    }

    void theyHaveNoEffectInOtherGames()
    {
        RandomBeans beans(1);
        Level level = field(9, R"("goldEvery": 1, "wallEvery": 1)");
        level.map.set({8, 8}, Tile::StartLeft);
        Game versus(level, beans, {0, 1});
        versus.step(std::array{Direction::Right, Direction::Left}, beans);
        level.goal = Goal::EatAll;
        level.map.set({0, 8}, Tile::Bean);
        Game eatAll(level, beans);
        eatAll.step(Direction::Right, beans);
        for (const Game &game : {versus, eatAll})
            QVERIFY(game.player().eaten == 1 && !game.gold() && game.grownWalls().isEmpty());
    }

    void theAutopilotPlaysThemAndEveryWallKeepsTheRule()
    {
        int walls = 0;
        for (int seed = 0; seed < 8; ++seed) {
            Level level = field(10, R"("goldEvery": 2, "wallEvery": 1, "target": 25)");
            level.edges = static_cast<Edges>(seed % 2);
            RandomBeans beans(seed);
            Game game(level, beans);
            Recorder recorder(game);
            for (Autopilot pilot; game.state() == GameState::Playing;) {
                const Moves plan = pilot.plan(game);
                QVERIFY(!plan.isEmpty());
                for (const Direction move : plan) {
                    const Game before = game;
                    const Step step = game.step(move, beans);
                    recorder.record(game, step);
                    for (const GameEvent &event : step.events)
                        QVERIFY(event.kind != GameEvent::Kind::WallGrew
                                || mayGrowAt(before, game.player().head(), event.cell));
                }
            }
            QCOMPARE(game.state(), GameState::Won);
            const Game again = *playReplay(recorder.replay());
            QCOMPARE(again.grownWalls(), game.grownWalls());
            QCOMPARE(again.player().score(), game.player().score());
            QVERIFY(recorder.playback().gameAfter(0).grownWalls().isEmpty());
            walls += static_cast<int>(game.grownWalls().size());
        }
        QVERIFY(walls > 60);
    }

    void theAutopilotFillsABoardWithGold()
    {
        for (int seed = 0; seed < 20; ++seed) {
            RandomBeans beans(seed);
            Game game(field(6, R"("goldEvery": 1)"), beans);
            for (Autopilot pilot; game.state() == GameState::Playing;) {
                const Moves plan = pilot.plan(game);
                QVERIFY(!plan.isEmpty());
                for (const Direction move : plan)
                    game.step(move, beans);
            }
            QCOMPARE(game.player().length(), 36);
        }
    }

    void filesAndCodesHoldTheNewKeys()
    {
        const Level plain = makeLevel(">.. ... ...");
        for (const auto &[keys, version] : {std::pair{R"("goldEvery": 5)", 2},
                                            {R"("wallEvery": 2, "scenery": "cave")", 2},
                                            {R"("scenery": "moon")", 1},
                                            {R"("scenery": 7, "goldEvery": "lots")", 1}}) {
            const Level level = makeLevel(">.. ... ...", keys);
            QCOMPARE(level.version(), version);
            QCOMPARE(level.signature() == plain.signature(), version == 1);
            QCOMPARE(parseLevel(levelToJson(level).toUtf8())->level, level);
            QCOMPARE(loadLevel(*shareCodeOf(level))->level, level);
        }
        QCOMPARE(makeLevel(">.. ... ...", R"("scenery": "moon")").scenery(), Scenery::Garden);
        QVERIFY(!parseLevel(levelJson(">.. ... ...", R"("version": 2, "goldEvery": 101)")));
    }

    void anOldKeyOfTheSameNameStepsAside()
    {
        Level level = makeLevel(">.. ... ...", R"("scenery": 7, "goldEvery": "lots")");
        level.twists[Twist::Walls] = 3;
        level.sceneryName = "snow";
        const QList<UnknownKey> kept{{"x-scenery", "7"}, {"x-goldEvery", "\"lots\""}};
        QCOMPARE(parseLevel(levelToJson(level).toUtf8())->level.unknownKeys, kept);
        QCOMPARE(loadLevel(*shareCodeOf(level))->level.unknownKeys, kept);
    }
};

BEANSNAKE_SUITE(QCoreApplication, GoldAndWallsTest)
#include "GoldAndWallsTest.moc"
