#include "core/formats/json/JsonParser.h"
#include "core/formats/json/MatchJson.h"
#include "core/game/Pace.h"
#include "core/game/Recorder.h"
#include "core/pilot/Rival.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

using Happening = GameEvent::Kind;

/// A round in which no bean appears, and each pickup and nest does so where the test says.
struct Party final : BeanSource
{
    Party(const Level &level, MatchRules rules)
        : game(level, *this, {0, 1}, rules)
    {
    }

    std::optional<Cell> nextBean(const CellPool &freeCells, Spawn spawn) override
    {
        if (spawn.kind == Spawn::Kind::Bean)
            return std::nullopt;
        return freeCells.contains(wanted) ? wanted : freeCells.cells().first();
    }

    /// Each word is a step, with a letter for each snake. Returns the last.
    Step play(const QString &steps)
    {
        Step last;
        for (const QString &letters : steps.split(u' ', Qt::SkipEmptyParts)) {
            const Moves moves = movesOf(letters);
            last = game.step(std::span(moves.data(), moves.size()), *this);
        }
        return last;
    }

    const Snake &snake(int index) const { return game.snakes()[index]; }

    Cell wanted{-1, -1};
    Game game;
};

/// Both snakes circle on squares of two by two, from their starts.
constexpr auto circle = "RR DD LL UU ";

/// The first snake has just taken that pickup, at the start of a circle.
std::unique_ptr<Party> withPower(Pickup pickup, const QString &rows)
{
    auto party =
        std::make_unique<Party>(makeLevel(rows, R"("length": 3, "speed": 1, "goal": "classic")"),
                                MatchRules{Mode::Feast, true});
    // At this speed a circle takes a second, and leaves the cell to the right of the start free.
    party->wanted = party->snake(0).head() + QPoint(1, 0);
    party->play(QString(circle).repeated(7 * (1 + static_cast<qsizetype>(pickup))) + "RR");
    return party;
}

void verifyBoard(const Game &game)
{
    int segments = 0;
    for (const Snake &snake : game.snakes()) {
        for (const Cell cell : snake.isAlive() ? snake.cells() : QList<Cell>()) {
            QVERIFY(game.hasSegment(cell) && game.snakeAt(cell).index == snake.index);
            ++segments;
        }
    }
    for (const Cell cell : game.level().map.cells()) {
        const int things = (game.hasSegment(cell) ? 1 : 0) + (game.hasBean(cell) ? 1 : 0)
                           + (game.hasPickup(cell) ? 1 : 0);
        QVERIFY(things <= (isFloor(game.arena().map().at(cell)) ? 1 : 0));
        QCOMPARE(game.isFree(cell), things == 0 && game.arena().isOpen(cell));
        segments -= game.hasSegment(cell) ? 1 : 0;
    }
    QCOMPARE(segments, 0);
}

} // namespace

class ModesTest : public QObject
{
    Q_OBJECT

private slots:
    void inFeastACrashPaysLeavesBeansAndIsOverWithinTwoSeconds()
    {
        Level level{{.map = Map({30, 20}, Tile::Floor), .length = 5}};
        level.map.set({1, 1}, Tile::StartRight);
        level.map.set({0, 2}, Tile::StartRight);
        Party party(level, {Mode::Feast});
        const Step crash = party.play("RR RR RR RU");
        QCOMPARE(crash.events.first().other, 0);
        QCOMPARE(party.snake(0).eaten, 3);
        QCOMPARE(party.snake(0).fullLength(), 5);
        QCOMPARE(party.game.beans().cells(), QList<Cell>({{3, 2}, {1, 2}}));
        QVERIFY(gapBetween(level, party.snake(1).nest->cell, party.snake(0).head()) >= 8);

        while (!party.snake(1).isAlive() && party.game.moves() < 25)
            party.play("RR");
        QVERIFY(party.snake(1).outSteps > 0);
        QVERIFY((party.snake(1).outSteps + 1) * moveIntervalMs(level.speed) < 2'000);
        QCOMPARE(party.snake(1).fullLength(), 5);
        QVERIFY(party.snake(1).has(Pickup::Shield));
    }

    void feastLastsAMinuteAndTheFirstToTheMostBeansWins()
    {
        Party party(
            makeLevel(">.... .o... ..... >o... .....", R"("length": 1, "growth": 0, "speed": 1)"),
            {Mode::Feast});
        party.play(QString(circle).repeated(59));
        QCOMPARE(party.game.state(), GameState::Playing);
        party.play(circle);
        QCOMPARE(party.game.timeMs(), 60'000);
        QCOMPARE(party.snake(0).eaten, party.snake(1).eaten);
        QCOMPARE(party.game.winner(), 1);
    }

    void inShowdownTheLongerWinsHeadOn_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QList<int>>("places");
        QTest::newRow("in a cell") << ">o..<" << QList{1, 2};
        QTest::newRow("swapping") << ">.o<." << QList{2, 1};
        QTest::newRow("as long") << ">...<" << QList{1, 1};
    }

    void inShowdownTheLongerWinsHeadOn()
    {
        QFETCH(QString, row);
        Party party(makeLevel("..... " + row + " ....."), {Mode::Showdown});
        party.play("RL RL");
        QCOMPARE(party.game.state(), GameState::Won);
        QTEST(party.game.places(), "places");
    }

    void inShowdownBeingStuckCostsASegmentAStep()
    {
        Party party(makeLevel(">..#..... ......... >........", R"("length": 4)"), {Mode::Showdown});
        QVERIFY(party.play("RR RR RR RR").has(Happening::HeldUp));
        QCOMPARE(party.snake(0).cells(), QList<Cell>({{2, 0}}));
        QCOMPARE(party.snake(0).fullLength(), 4);
        party.play("RR");
        QCOMPARE(party.game.winner(), 1);
    }

    void theWallsWarnAndThenCloseUntilTheLongestIsLeft()
    {
        Level level{{.map = Map({24, 24}, Tile::Floor), .length = 2, .speed = 1}};
        level.map.set({9, 9}, Tile::StartRight);
        level.map.set({13, 13}, Tile::StartRight);
        level.map.set({14, 13}, Tile::Bean);
        Party party(level, {Mode::Showdown});
        QVERIFY(party.play(QString(circle).repeated(15)).has(Happening::Warned));
        QVERIFY(party.game.grownWalls().isEmpty());
        QVERIFY(party.play(QString(circle).repeated(3)).has(Happening::Closed));
        QCOMPARE(party.game.grownWalls().size(), 24 * 24 - 20 * 20);
        party.play(QString(circle).repeated(33));
        QCOMPARE(party.game.winner(), 1);
        QCOMPARE(party.game.timeMs(), 50'500);
    }

    void aMagnetEatsWhatIsTwoCellsAway()
    {
        const auto party = withPower(Pickup::Magnet, ">..oo ..... ..... >.... .....");
        QCOMPARE(party->snake(0).eaten, 1);
        QCOMPARE(party->game.beans().cells(), QList<Cell>({{4, 0}}));
    }

    void aShieldHoldsTheSnakeUntilItRunsOut()
    {
        const auto party = withPower(Pickup::Shield, ">.#.. ..... ..... >.... .....");
        party->play(QString("RD RL RU RR ").repeated(6));
        QCOMPARE(party->snake(0).length(), 3);
        QVERIFY(party->snake(0).isAlive());
        QVERIFY(party->play("RD").has(Happening::Crashed));
    }

    void fangsCutATailOnce()
    {
        const auto party = withPower(Pickup::Bite, ">.>.. ..... ..... ..... .....");
        QVERIFY(party->play("RR").has(Happening::Bit));
        QCOMPARE(party->snake(0).head(), Cell(2, 0));
        QCOMPARE(party->snake(1).fullLength(), 1);
        QVERIFY(!party->snake(0).power);
    }

    void anyRoundEndsKeepsItsBoardInOrderAndOpensAgain()
    {
        Random random(3);
        QSet<int> seen;
        for (int count = 0; count < 30; ++count) {
            Level level = randomLevel(random, {12, 10});
            QList<Cell> floor = level.map.cellsOf(Tile::Floor);
            random.shuffle(floor);
            if (floor.size() < maxSnakes)
                continue;
            for (const Cell cell : floor.first(3))
                level.map.set(cell, Tile::StartLeft);
            Match match{{asArena(level, 1)},
                        {KeySet::Wasd, Skill::Master, Skill::Easy, Program()},
                        {count % 2 == 0 ? Mode::Feast : Mode::Showdown, true},
                        1};
            match.players[1].name = "<b>&x</b> %1";
            RandomBeans beans(random.next());
            Game game(match.arenaOf(0), beans, match.lineupOf(0), match.rules);
            Recorder recorder(game);
            Rival rival(Skill::Normal, 1);
            while (game.state() == GameState::Playing) {
                Moves moves;
                for (const Snake &snake : game.snakes())
                    moves.append(snake.index == 0 ? allDirections[random.below(4)]
                                                  : rival.nextMove(game, snake));
                const Step step = game.step(std::span(moves.data(), moves.size()), beans);
                recorder.record(game, step);
                for (const GameEvent &event : step.events)
                    seen.insert(static_cast<int>(event.kind));
                verifyBoard(game);
                QVERIFY(!QTest::currentTestFailed());
                QVERIFY(game.timeMs() - moveIntervalMs(step.speed) < game.mode().limitMs);
            }
            match.rounds.append(Match::Round::of(recorder.replay(), game));
            const Read<JsonTree> tree = parseJson(matchToJson(match).toUtf8());
            QCOMPARE(*matchFromJson(JsonValue(*tree)), match);
        }
        for (const Happening kind :
             {Happening::Bit, Happening::CameBack, Happening::Closed, Happening::HeldUp})
            QVERIFY(seen.contains(static_cast<int>(kind)));
    }

    void placesEarnPointsAndTheLeadersLastGainDecides()
    {
        Match match{{makeLevel(">..... .....o >.....")}, {KeySet::Arrows, KeySet::Wasd}, {}, 3};
        for (const char *steps : {"UR", "RR RR RD", "RR RD"}) {
            Party party(match.arenas.first(), {});
            Recorder recorder(party.game);
            for (const QString &letters : QString(steps).split(u' '))
                recorder.record(party.game, party.play(letters));
            QVERIFY(!match.isOver() && !match.winner());
            match.rounds.append(Match::Round::of(recorder.replay(), party.game));
        }
        QCOMPARE(match.winner(), 0);
        QCOMPARE(match.totals()[0].points, 2);
        QCOMPARE(match.totals()[1].place, 2);
        QCOMPARE(match.decidingMoment().round, 2);
        QCOMPARE(match.decidingMoment().step, 2);
    }
};

BEANSNAKE_SUITE(QCoreApplication, ModesTest)
#include "ModesTest.moc"
