#include "core/game/Match.h"
#include "core/game/Recorder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <numeric>

using namespace beansnake;

namespace {

constexpr int drawn = -1;

Step stepAll(Game &game, const Moves &moves, BeanSource &beans)
{
    return game.step(std::span(moves.data(), moves.size()), beans);
}

Lineup everyStart(const Level &level)
{
    Lineup lineup(level.map.cellsWhere(isStart).size());
    std::iota(lineup.begin(), lineup.end(), 0);
    return lineup;
}

/// Each word is a step, with a letter for each snake. No new beans appear.
Game playedVersus(const Level &level, const QString &steps)
{
    NoBeans beans;
    Game game(level, beans, everyStart(level));
    for (const QString &letters : steps.split(u' ', Qt::SkipEmptyParts))
        stepAll(game, movesOf(letters), beans);
    return game;
}

QList<Obstacle> crashCauses(const Game &game)
{
    QList<Obstacle> causes;
    for (const Snake &snake : game.snakes())
        causes.append(snake.crashCause);
    return causes;
}

bool areAlike(const Snake &one, const Snake &other)
{
    return one.cells() == other.cells() && one.crashCause == other.crashCause
           && one.growthOwed == other.growthOwed && one.score() == other.score();
}

Level randomVersusLevel(Random &random)
{
    Level level = randomLevel(random, {7, 7});
    QList<Cell> floor = level.map.cellsOf(Tile::Floor);
    random.shuffle(floor);
    for (const Cell cell : floor.mid(0, 1 + random.below(maxSnakes - 1)))
        level.map.set(cell, startTile(allDirections[random.below(4)]));
    return level;
}

/// They keep off the walls, so that the snakes live to meet each other.
Moves randomMoves(const Game &game, Random &random)
{
    Moves moves;
    for (const Snake &snake : game.snakes()) {
        Moves ways(allDirections.begin(), allDirections.end());
        ways.removeIf([&](Direction way) {
            return way == opposite(snake.heading())
                   || game.arena().passage(snake.head(), way).obstacle != Obstacle::None;
        });
        moves.append(ways.isEmpty() ? snake.heading() : ways[random.below(ways.size())]);
    }
    return moves;
}

/// Puts new beans where they appeared in another game.
struct CopiedBeans final : BeanSource
{
    QList<Cell> cells;

    std::optional<Cell> nextBean(const CellPool & /*freeCells*/, Spawn /*spawn*/) override
    {
        return cells.isEmpty() ? std::nullopt : std::optional(cells.takeFirst());
    }
};

} // namespace

class VersusTest : public QObject
{
    Q_OBJECT

private slots:
    void collisions_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QList<Obstacle>>("causes");
        const auto row = [](const char *name, const QString &rows, const QString &keys,
                            const QString &steps, const QList<Obstacle> &causes) {
            QTest::newRow(name) << rows << keys << steps << causes;
        };
        const QString one = R"("length": 1)";
        const QString two = R"("length": 2)";
        const QString wrap = R"("length": 1, "edges": "wrap")";
        using enum Obstacle;

        row("heads meet", ">.<.. ..... .....", "", "RL", {Rival, Rival});
        row("heads meet at right angles", ".v... >.... .....", "", "DR", {Rival, Rival});
        row("three heads meet", ".v... >.<.. >....", "", "DRLR", {Rival, Rival, Rival, None});
        row("heads meet through a portal", ">1... ..... .1.<.", "", "RL", {Rival, Rival});
        row("heads meet over the edge", "<..>. ..... .....", wrap, "LR", {Rival, Rival});
        row("heads swap", ">..<. ..... .....", "", "RL RL", {Rival, Rival});
        row("length 1 swaps", "><... ..... .....", one, "RL", {Rival, Rival});
        row("a swap through a portal", ">1... ..... ..1<.", one, "RL", {Rival, Rival});
        row("a swap over the edge", "<...> ..... .....", wrap, "LR", {Rival, Rival});
        row("heads pass side by side", ">.... .<... .....", one, "RL", {None, None});
        row("into a neck", ">>... ..... .....", "", "RR", {Rival, None});
        row("into a body", ".>... ..... .^...", "", "RU RU", {None, Rival});
        row("into its own body", ">.... ..... >....", R"("length": 5)", "RR DR LR UR",
            {Self, None});
        row("follows a length 1", ">>... ..... .....", one, "RR RR", {None, None});
        row("four chase round a square", ">v. ^<. ...", one, "RDUL", {None, None, None, None});
        row("follows a tail", ">.>.. ..... .....", two, "RR RR", {None, None});
        row("the tail stays for a bean", ">.>.o ..... ....o", two, "RR RR", {Rival, None});
        row("but not without growth", ">.>.o ..... ....o", two + R"(, "growth": 0)", "RR RR",
            {None, None});
        row("a snake blocks in the step of its crash", ">>#.. ..... .....", "", "RR",
            {Rival, Wall});
        row("and no longer", ">.>#. ..... >....", "", "RRR RRR", {None, Wall, None});
    }

    void collisions()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QFETCH(QString, steps);
        QTEST(crashCauses(playedVersus(makeLevel(rows, keys), steps)), "causes");
    }

    void aCrashedSnakeLeavesTheBoard()
    {
        Game game = playedVersus(makeLevel(">.#.. >.... >...."), "RRR RRR");
        QCOMPARE(game.state(), GameState::Playing);
        QCOMPARE(game.snakes()[0].cells(), QList<Cell>({{1, 0}, {0, 0}}));
        QVERIFY(!game.segmentAt({0, 0}) && !game.segmentAt({1, 0}));
        QCOMPARE(game.snakeAt({2, 2}).index, 2);

        NoBeans beans;
        const Step step = stepAll(game, movesOf("DRR"), beans);
        QVERIFY(step.snakes[0].wasOut && !step.snakes[0].crashed() && step.snakes[1].moved());
        QCOMPARE(game.snakes()[0].head(), Cell(1, 0));
    }

    void aBeanThatHeadsMeetOnIsNotEaten()
    {
        const Game game = playedVersus(makeLevel(">o<.. >.... >...."), "RLRR");
        QVERIFY(game.beans().contains({1, 0}));
        QCOMPARE(game.snakes()[0].eaten + game.snakes()[1].eaten, 0);
    }

    void endings_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<GameState>("state");
        QTest::addColumn<int>("winner");
        const auto row = [](const char *name, const QString &rows, const QString &keys,
                            const QString &steps, GameState state, int winner) {
            QTest::newRow(name) << rows << keys << steps << state << winner;
        };
        using enum GameState;

        row("the last one alive", ">.... ..... >....", "", "UR", Won, 1);
        row("though the other ate more", ">o..o ..... >....", "", "RR UR", Won, 1);
        row("two of three play on", ">.... >.... >....", "", "URR", Playing, drawn);
        row("all crash at once", ">.... ..... >....", "", "UD", Crashed, drawn);
        row("the beans run out", ">..o. ..... >oo..", "", "RR RR RR", Won, 1);
        row("not before the last", ">..o. ..... >oo..", "", "RR RR", Playing, drawn);
        row("equal shares", ">o... ..... >o...", "", "RR", Won, drawn);
        row("equal shares behind the best", ">o... >oo.. >o...", "", "RRR RRR", Won, 1);
        row("a crash as the beans run out", ">oo#. ..... >..o.", "", "RR RR RR", Won, 1);
        row("a target does not count", ">o... ..... >....", R"("goal": "classic", "target": 1)",
            "RR", Playing, drawn);
    }

    void endings()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QFETCH(QString, steps);
        const Game game = playedVersus(makeLevel(rows, keys), steps);
        QTEST(game.state(), "state");
        QTEST(game.winner().value_or(drawn), "winner");
    }

    void anEndlessRoundGoesToWhoeverAteMost()
    {
        const Level level = makeLevel(">.... ..... >.o..", R"("goal": "classic", "edges": "wrap")");
        Game game = playedVersus(level, QString("RR ").repeated(longestRound - 1));
        QCOMPARE(game.state(), GameState::Playing);
        NoBeans beans;
        stepAll(game, movesOf("RR"), beans);
        QCOMPARE(game.winner().value_or(drawn), 1);
        QVERIFY(stepAll(game, movesOf("RR"), beans).snakes.isEmpty());
    }

    void startsLieFarApartAndArePassedOn()
    {
        QCOMPARE(lineupFor(4, 2, 0), Lineup({0, 3}));
        QCOMPARE(lineupFor(4, 2, 1), Lineup({3, 0}));
        QCOMPARE(lineupFor(4, 4, 1), Lineup({1, 2, 3, 0}));
        for (int snakes = playerCountRange.min; snakes <= playerCountRange.max; ++snakes) {
            for (int starts = snakes; starts <= maxStarts; ++starts) {
                const Lineup first = lineupFor(starts, snakes, 0);
                QCOMPARE(QSet(first.begin(), first.end()).size(), snakes);
                QVERIFY(first.first() == 0 && first.last() == starts - 1);
                QCOMPARE(lineupFor(starts, snakes, snakes), first);
            }
        }
    }

    void aMatchIsFirstToThreeRounds()
    {
        Match match{{makeLevel(">.... >.... >....")}, {KeySet::Arrows, Skill::Hard}};
        QCOMPARE(match.lineupOf(match.rounds.size()), Lineup({0, 2}));
        for (const std::optional<int> winner : QList<std::optional<int>>{1, 0, std::nullopt, 1, 0})
            match.rounds.append(Match::Round{.winner = winner});
        QCOMPARE(match.roundsWon(0), 2);
        QVERIFY(!match.winner());
        QCOMPARE(match.lineupOf(match.rounds.size()), Lineup({2, 0}));
        match.rounds.append(Match::Round{.winner = 1});
        QCOMPARE(match.winner().value_or(drawn), 1);
    }

    void theOrderOfTheSnakesMakesNoDifference()
    {
        Random random(1);
        qsizetype collisions = 0;
        for (int count = 0; count < 1'000; ++count) {
            const Level level = randomVersusLevel(random);
            Lineup order = everyStart(level);
            random.shuffle(order);
            RandomBeans beans(random.next());
            Game game(level, beans, everyStart(level));
            CopiedBeans sameBeans;
            sameBeans.cells = Recorder(game).replay().spawns;
            Game shuffled(level, sameBeans, order);

            while (game.state() == GameState::Playing && game.moves() < 50) {
                const Moves moves = randomMoves(game, random);
                sameBeans.cells.clear();
                for (const GameEvent &event : stepAll(game, moves, beans).events) {
                    if (event.isSpawn())
                        sameBeans.cells.append(event.cell);
                }
                Moves shuffledMoves;
                for (const int snake : std::as_const(order))
                    shuffledMoves.append(moves[snake]);
                stepAll(shuffled, shuffledMoves, sameBeans);

                QCOMPARE(shuffled.state(), game.state());
                QCOMPARE(shuffled.speed(), game.speed());
                for (const Snake &snake : shuffled.snakes())
                    QVERIFY(areAlike(snake, game.snakes()[order[snake.index]]));
            }
            QCOMPARE(shuffled.winner() ? order[*shuffled.winner()] : drawn,
                     game.winner().value_or(drawn));
            collisions += crashCauses(game).count(Obstacle::Rival);
        }
        QVERIFY(collisions > 500);
    }

    void aRecordedRoundPlaysBackTheSame()
    {
        Random random(2);
        for (int count = 0; count < 500; ++count) {
            const Level level = randomVersusLevel(random);
            Lineup lineup = everyStart(level);
            random.shuffle(lineup);
            RandomBeans beans(random.next());
            Game game(level, beans, lineup);
            Recorder recorder(game);
            while (game.state() == GameState::Playing && game.moves() < 50) {
                if (random.below(5) == 0)
                    game.setSpeed(1 + random.below(speedRange.max));
                recorder.record(game, stepAll(game, randomMoves(game, random), beans));
            }

            const auto again = playReplay(recorder.replay());
            QVERIFY(again);
            QCOMPARE(again->state(), game.state());
            QCOMPARE(again->timeMs(), game.timeMs());
            QCOMPARE(again->beans().cells(), game.beans().cells());
            QVERIFY(again->winner() == game.winner());
            QVERIFY(std::ranges::equal(again->snakes(), game.snakes(), areAlike));
        }
    }
};

BEANSNAKE_SUITE(QCoreApplication, VersusTest)
#include "VersusTest.moc"
