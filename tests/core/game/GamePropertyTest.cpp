#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/game/Recorder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <map>

using namespace beansnake;

namespace {

Level randomPlayableLevel(Random &random)
{
    Level level = randomLevel(random);
    while (!findErrors(level).isEmpty())
        level = randomLevel(random);
    return level;
}

} // namespace

class GamePropertyTest : public QObject
{
    Q_OBJECT

private slots:
    // Long enough for the checkpoints to be thinned out once.
    void seekingFromCheckpointsEqualsPlayingUpToThere()
    {
        RandomBeans beans(1);
        Game game(makeLevel(">.... ..... .....",
                            R"("edges": "wrap", "length": 1, "growth": 0, "beansAtOnce": 2)"),
                  beans);
        Recorder recorder(game);
        Random random(1);
        std::map<int, Game> positions;
        const QList<int> wanted{7, 63'999, 64'000, 64'001, 80'001, 1'050'003};
        while (game.moves() < wanted.last()) {
            if (game.moves() % 1'000 == 0)
                game.setSpeed(1 + random.below(10));
            recorder.record(game, game.step(allDirections[random.below(4)], beans));
            if (wanted.contains(game.moves()))
                positions.emplace(game.moves(), game);
        }
        Playback recorded = recorder.playback();
        Playback cut = recorded.upTo(recorded.gameAfter(80'001));
        QCOMPARE(cut.checkpoints().before(wanted.last()).game->moves(), 64'000);
        Playback read(cut.replay());
        QCOMPARE(read.gameAfter(wanted.last()).moves(), 80'001);
        QCOMPARE(read.checkpoints().before(80'001).game->moves(), 80'000);
        for (Playback *playback : {&recorded, &cut, &read}) {
            for (const auto &[moves, expected] : positions) {
                if (moves > playback->replay().steps())
                    continue;
                const Game found = playback->gameAfter(moves);
                QCOMPARE(found.player().cells() + found.beans().cells(),
                         expected.player().cells() + expected.beans().cells());
                QCOMPARE(found.timeMs(), expected.timeMs());
            }
        }
    }

    void theBoardAgreesWithTheBody()
    {
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            const Level level = randomPlayableLevel(random);
            RandomBeans beans(random.next());
            Game game(level, beans);
            while (game.state() == GameState::Playing && game.moves() < 80) {
                game.step(randomSafeMove(game, random), beans);
                const Snake &snake = game.player();
                const QList<Cell> body = snake.cells();
                QCOMPARE(snake.length() + snake.growthOwed,
                         level.length + snake.eaten * level.growth);

                int openBeans = 0;
                int freeCells = 0;
                for (const Cell cell : level.map.cells()) {
                    const bool hasBean = game.beans().contains(cell);
                    QCOMPARE(body.count(cell), game.segmentAt(cell) ? 1 : 0);
                    QVERIFY(!body.contains(cell) || (isFloor(level.map.at(cell)) && !hasBean));
                    QVERIFY(!body.contains(cell)
                            || snake.body.at(*game.segmentAt(cell)).cell == cell);
                    if (game.arena().isOpen(cell) && !body.contains(cell))
                        ++(hasBean ? openBeans : freeCells);
                }
                if (level.goal == Goal::Classic && game.state() == GameState::Playing) {
                    QVERIFY(openBeans > 0);
                    QVERIFY(openBeans >= level.beansAtOnce || freeCells == 0);
                }
            }
        }
    }

    void newBeansAreUniformOverFreeOpenCells()
    {
        // Taken after some moves, when the list of free cells has been shuffled by use.
        const Level level = makeLevel(">..o.. ....## ....#.", R"("goal": "classic")");
        constexpr int draws = 9'000;
        QHash<Cell, int> counts;
        for (int seed = 0; seed < draws; ++seed) {
            RandomBeans beans(seed);
            Game game(level, beans);
            for (const Direction move : movesOf("RRR"))
                game.step(move, beans);
            ++counts[game.beans().cells().first()];
        }
        QCOMPARE(counts.size(), 8);
        const double expected = draws / 8.0;
        double chiSquare = 0;
        for (const int count : std::as_const(counts))
            chiSquare += (count - expected) * (count - expected) / expected;
        QVERIFY2(chiSquare < 24.3, "the 0.1% limit for seven degrees of freedom");
    }

    void saveAndLoadAgree()
    {
        const QString alphabet = "a \"\\/\n\t\x01\u0085蛇é%1<&";
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            Level level = randomLevel(random);
            for (int count = random.below(12); count > 0; --count) {
                level.name += alphabet[random.below(alphabet.size())];
                level.solution += allDirections[random.below(4)];
            }
            level.author = "🐍" + level.name;
            level.unknownKeys = {{"x" + level.name, R"([1.50,{"a":null},12345678901234567890])"}};
            const QByteArray bytes = levelToJson(level).toUtf8();
            const Read<LevelFile> loaded = parseLevel(bytes);
            QVERIFY2(loaded && loaded->level == level, bytes.constData());
        }
    }

    void aReplayEqualsItsGame()
    {
        Random random(3);
        QSet<int> endings;
        for (int round = 0; round < 400; ++round) {
            RandomBeans beans(random.next());
            Game game(randomPlayableLevel(random), beans);
            Recorder recorder(game);
            while (game.state() == GameState::Playing && game.moves() < 60) {
                if (game.speed() != stepByStep && random.below(8) == 0)
                    game.setSpeed(1 + random.below(10));
                recorder.record(game, game.step(randomSafeMove(game, random), beans));
            }
            endings.insert(static_cast<int>(game.state()));

            const Read<JsonTree> tree = parseJson(replayToJson(recorder.replay()).toUtf8());
            const Read<Replay> replay = replayFromJson(JsonValue(*tree));
            QVERIFY(replay && *replay == recorder.replay());
            const auto again = playReplay(*replay);
            QVERIFY(again);
            QCOMPARE(again->state(), game.state());
            QCOMPARE(again->player().cells(), game.player().cells());
            QCOMPARE(again->player().score(), game.player().score());
            QCOMPARE(again->beans().cells(), game.beans().cells());
            QCOMPARE(again->timeMs(), game.timeMs());
            QCOMPARE(again->speed(), game.speed());
        }
        QCOMPARE(endings.size(), 3);
    }
};

BEANSNAKE_SUITE(QCoreApplication, GamePropertyTest)
#include "GamePropertyTest.moc"
