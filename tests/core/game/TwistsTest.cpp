#include "core/formats/code/ShareCode.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/game/Recorder.h"
#include "core/game/Run.h"
#include "core/level/Mix.h"
#include "core/level/Twist.h"
#include "core/pilot/Autopilot.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

/// The rules of the twists once more, on plain lists. It is told what has appeared.
struct TwistModel
{
    struct Bean
    {
        Cell cell;
        int pair = -1;
    };

    explicit TwistModel(const Game &game)
        : level(game.level())
        , body{game.player().head()}
        , heading(game.player().heading())
        , owed(level.length - 1)
    {
        for (const Cell cell : level.map.cellsOf(Tile::Bean) + Recorder(game).replay().spawns)
            add(cell);
    }

    void add(Cell cell)
    {
        const auto lone = std::ranges::find(beans, -1, &Bean::pair);
        const int pair = lone == beans.end() ? -1 : (lone->pair = ++pairs);
        beans.append({cell, pair});
    }

    /// False for a crash.
    bool move(const Arena &arena, Direction wanted)
    {
        const Direction way = wanted == opposite(heading) ? heading : wanted;
        const Passage passage = arena.passage(body.first(), way);
        Cell next = passage.to;
        if (passage.obstacle != Obstacle::None
            || body.first(body.size() - (owed > 0 ? 0 : 1)).contains(next))
            return false;
        const auto bitten = std::ranges::find(beans, next, &Bean::cell);
        ate = bitten != beans.end();
        if (ate) {
            const int pair = bitten->pair;
            beans.erase(bitten);
            if (pair >= 0 && level.twists[Twist::Warp] > 0)
                next =
                    beans.takeAt(std::ranges::find(beans, pair, &Bean::pair) - beans.begin()).cell;
            owed += level.growth;
        }
        body.prepend(next);
        links.prepend(heading = way);
        if (owed > 0) {
            --owed;
        } else {
            body.removeLast();
            links.removeLast();
        }
        ++moves;
        return true;
    }

    void flipAndFlee(const Arena &arena, std::optional<Cell> gold)
    {
        if (ate && level.twists[Twist::Flip] > 0) {
            std::ranges::reverse(body);
            std::ranges::reverse(links);
            std::ranges::transform(links, links.begin(), opposite);
            heading = links.value(0, opposite(heading));
        }
        for (qsizetype index = 0;
             index < beans.size() && moves % 2 == 0 && level.twists[Twist::Runaway] > 0; ++index) {
            const Cell from = beans[index].cell;
            const int distance = (from - body.first()).manhattanLength();
            for (int turn = 0; turn < 4 && distance <= 3 && beans[index].cell == from; ++turn) {
                const Cell to =
                    from + offset(allDirections[(static_cast<int>(heading) + turn) % 4]);
                if (arena.map().contains(to) && arena.isOpen(to) && !body.contains(to) && to != gold
                    && !beanCells().contains(to)
                    && (to - body.first()).manhattanLength() > distance)
                    beans[index].cell = to;
            }
        }
    }

    QSet<Cell> beanCells() const
    {
        QSet<Cell> cells;
        for (const Bean &bean : beans)
            cells.insert(bean.cell);
        return cells;
    }

    Level level;
    QList<Cell> body;
    Moves links;
    Direction heading;
    int owed;
    QList<Bean> beans;
    int pairs = 0;
    int moves = 0;
    bool ate = false;
};

Game flownToTheEnd(const Level &level, BeanSource &beans, Replay *replay = nullptr)
{
    Game game(level, beans);
    Recorder recorder(game);
    Autopilot pilot;
    for (Moves plan; game.state() == GameState::Playing && !(plan = pilot.plan(game)).isEmpty();) {
        for (const Direction move : std::as_const(plan))
            recorder.record(game, game.step(move, beans));
    }
    if (replay != nullptr)
        *replay = recorder.replay();
    return game;
}

} // namespace

class TwistsTest : public QObject
{
    Q_OBJECT

private slots:
    void theRulesEqualASecondModel()
    {
        QMap<GameEvent::Kind, int> seen;
        for (int seed = 0; seed < 1'500; ++seed) {
            Random random(seed);
            Level level = randomLevel(random);
            level.goal = Goal::Classic;
            level.twists = usualTwists([&](const TwistRow &) { return random.below(2) == 0; });
            RandomBeans beans(seed);
            Game game(level, beans);
            Recorder recorder(game);
            TwistModel model(game);
            while (game.state() == GameState::Playing && game.moves() < 60) {
                const Arena arena = game.arena();
                const Direction move = randomSafeMove(game, random);
                const Step step = game.step(move, beans);
                recorder.record(game, step);
                QCOMPARE(model.move(arena, move), game.state() != GameState::Crashed);
                const bool hadGold = game.gold() && !step.has(GameEvent::Kind::GoldAppeared);
                if (game.state() == GameState::Playing)
                    model.flipAndFlee(arena,
                                      hadGold ? std::optional(game.gold()->cell) : std::nullopt);
                for (const GameEvent &event : step.events) {
                    ++seen[event.kind];
                    if (event.kind == GameEvent::Kind::BeanAppeared)
                        model.add(event.cell);
                }
                QCOMPARE(game.player().cells(), model.body);
                QCOMPARE(game.player().heading(), model.heading);
                QCOMPARE(QSet(game.beans().cells().begin(), game.beans().cells().end()),
                         model.beanCells());
                for (const Cell cell : level.map.cells())
                    QCOMPARE(game.hasSegment(cell), model.body.contains(cell));
            }
            QCOMPARE(playReplay(recorder.replay())->player().cells(), model.body);
        }
        using enum GameEvent::Kind;
        for (const GameEvent::Kind kind : {Warped, Flipped, BeanFled, Glowed, Won})
            QVERIFY(seen[kind] > 30);
    }

    void twinsComeInPairsAndCountAsOne()
    {
        const Level level =
            makeLevel(">o... ..... ..o..", R"("goal": "classic", "twists": ["warp"])");
        const Game game = *playReplay({level, movesOf("R"), {{4, 0}, {4, 1}}});
        QCOMPARE(game.player().cells(), QList<Cell>({{2, 2}, {0, 0}}));
        QCOMPARE(game.player().eaten, 1);
        QCOMPARE(game.beanOrder().at({4, 0}).twin, Cell(4, 1));
        QCOMPARE(game.beanOrder().at({4, 0}).pair, 0);
    }

    void theyHaveNoEffectOnAnEatAllLevel()
    {
        const QString rows = ">o..o ..o.. .....";
        QCOMPARE(played(makeLevel(rows, R"("twists": ["warp", "flip", "runaway"])"), "RRD")
                     .player()
                     .cells(),
                 played(makeLevel(rows), "RRD").player().cells());
    }

    void filesAndCodesHoldThem()
    {
        const QString rows = ">.. ... ...";
        const Level level = makeLevel(rows, R"("Twists": [" DARK", "warp",], "goldEvery": 3)");
        QCOMPARE(level.version(), 3);
        QVERIFY(levelToJson(level).text().contains(R"("twists": ["warp", "dark"])"));
        QCOMPARE(parseLevel(levelToJson(level).toUtf8())->level, level);
        for (const Shareable &thing :
             {Shareable(level), {Pack{.levels = {makeLevel(rows), level}}}, {Replay{level}}}) {
            const QString code = *shareCodeOf(thing);
            QVERIFY(code.startsWith("beansnake3-"));
            QCOMPARE(toJson(*findShareCodes(code)->first().content).text(), toJson(thing).text());
        }
        QVERIFY(makeLevel(rows, R"("twists": ["dark"])").signature()
                != makeLevel(rows).signature());
        QCOMPARE(makeLevel(rows, R"("twists": [])"), makeLevel(rows));
        QCOMPARE(makeLevel(rows, R"("twists": null)"), makeLevel(rows));
    }

    void aBadListIsRefusedOnlyInVersion3()
    {
        const QString rows = ">.. ... ...";
        for (const auto &[list, code] : {std::pair(R"(["warp", "gold"])", &cause::badKeyword),
                                         {R"(["flip", "Flip"])", &cause::repeatedEntry},
                                         {R"("warp")", &cause::notAList}}) {
            QCOMPARE(parseLevel(levelJson(rows, QString(R"("version": 3, "twists": %1)").arg(list)))
                         .error()
                         .code,
                     *code);
            Level old = makeLevel(rows, QString(R"("version": 2, "twists": %1)").arg(list));
            QVERIFY(old.twists.isEmpty() && old.unknownKeys.size() == 1);
            old.twists[Twist::Dark] = 1;
            QCOMPARE(parseLevel(levelToJson(old).toUtf8())->level.unknownKeys.value(0).name,
                     "x-twists");
        }
        QCOMPARE(parseLevel(levelJson(rows, R"("version": 4)")).error().code, cause::newerVersion);
    }

    void theAutopilotPlaysThem()
    {
        for (const auto &[names, target] : {std::pair("warp", 60),
                                            {"flip", 60},
                                            {"runaway", 60},
                                            {"dark", 60},
                                            {"warp flip runaway dark", 30}}) {
            Level level = Mix::fromKey(QString("1 1 0 4 ") + names)->level();
            level.target = target;
            for (int seed = 0; seed < 2; ++seed) {
                RandomBeans beans(seed);
                QCOMPARE(flownToTheEnd(level, beans).state(), GameState::Won);
            }
        }
    }

    void theAutopilotStillFillsTheBoardInTheDark()
    {
        RandomBeans beans(1);
        const Level level = makeLevel(">..... ...... ...... ......", R"("twists": ["dark"])");
        QCOMPARE(flownToTheEnd(level, beans).player().length(), 24);
    }

    void theAutopilotEndsOnAnyMap()
    {
        int eaten = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Level level = randomLevel(random, {6, 6});
            level.goal = Goal::Classic;
            level.target = 40;
            level.twists = usualTwists([&](const TwistRow &) { return random.below(2) == 0; });
            RandomBeans beans(seed);
            eaten += flownToTheEnd(level, beans).player().eaten;
        }
        QVERIFY(eaten > 200);
    }

    void aMixIsKnownByItsRulesAndItsKey()
    {
        Random random(1);
        Mix mix;
        for (int count = 0; count < 60; ++count) {
            const Mix before = std::exchange(mix, mix.surprise(random));
            QVERIFY(mix.twists != before.twists || mix.wraps != before.wraps);
            mix.size = random.below(3);
            mix.goal = sprintGoals[random.below(sprintGoals.size())];
            QCOMPARE(Mix::of(mix.level()), mix);
            QCOMPARE(Mix::fromKey(mix.key()), mix);
        }
        Level level = Mix{.goal = 25}.level();
        QVERIFY(isSprint(level));
        level.growth = 2;
        QVERIFY(!isSprint(level));
        for (const char *key : {"", "3 1 0 4", "1 2 0 4", "1 1 25 11", "1 1 0 4 moon"})
            QVERIFY(!Mix::fromKey(key));
    }

    void theDailyRunNeverChanges()
    {
        const QDate day(2026, 12, 31);
        QCOMPARE(Mix::ofDay(day).key(), "1 1 25 5 gold");
        PlannedBeans beans(day.toJulianDay(), {});
        QCOMPARE(Json::cells(Game(Mix{.beansAtOnce = 3}.level(), beans).beans().cells()).text(),
                 "[[3,7],[14,5],[9,10]]");
    }

    void gamesWithOnePlanGetTheSameBeansWhereverThoseAreFree()
    {
        const Level level = Mix::fromKey("1 1 25 4 gold walls")->level();
        RandomBeans luck(1);
        Replay replay;
        flownToTheEnd(level, luck, &replay);
        const SpawnPlan plan = Run::of(replay)->placed;

        PlannedBeans beans(2, plan);
        Game game(level, beans);
        Random random(3);
        int same = 0;
        // It dawdles, so that it lies elsewhere than the first snake did.
        for (Autopilot pilot; game.state() == GameState::Playing;) {
            for (const Direction move :
                 random.below(2) == 0 ? pilot.plan(game) : Moves{randomSafeMove(game, random)}) {
                const Game before = game;
                if (!game.step(move, beans).has(GameEvent::Kind::BeanAppeared))
                    continue;
                const Cell planned = plan[{Spawn::Kind::Bean, game.player().eaten}];
                const bool isFree = !game.hasSegment(planned) && before.arena().isOpen(planned)
                                    && !(before.gold() && before.gold()->cell == planned);
                QVERIFY(game.hasBean(planned) || !isFree);
                same += isFree ? 1 : 0;
            }
        }
        QVERIFY(same > 15);
    }
};

BEANSNAKE_SUITE(QCoreApplication, TwistsTest)
#include "TwistsTest.moc"
