#include "core/check/LevelCheck.h"
#include "core/formats/json/LevelJson.h"
#include "core/level/Scatter.h"
#include "core/solver/analysis/Losses.h"
#include "core/solver/analysis/Needs.h"
#include "core/solver/analysis/Precedence.h"
#include "core/solver/analysis/Story.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

/// Every position of a level, by nothing but the rules.
struct WholeGame
{
    struct Edge
    {
        int from;
        int to;
        /// Those that the head or a box enters or passes through.
        QList<Cell> cells;
    };

    explicit WholeGame(const Level &level)
        : games{gameAfter(level, {})}
    {
        NoBeans none;
        for (int from = 0; from < games.size() && isSmall(); ++from) {
            for (const Direction way : allDirections) {
                Game game = games[from];
                const Move move = game.preview(way);
                if (game.state() != GameState::Playing || move.crashed())
                    continue;
                game.step(way, none);
                if (!numbers.contains(Position(game))) {
                    numbers.insert(Position(game), static_cast<int>(games.size()));
                    games.append(game);
                }
                QList<Cell> cells{
                    move.passage.to,
                    game.arena().neighbour(games[from].player().head(), move.direction)};
                if (move.boxTo)
                    cells << *move.boxTo << game.arena().neighbour(move.passage.to, move.direction);
                edges.append({from, numbers[Position(game)], cells});
            }
        }
    }

    bool isSmall() const { return games.size() < 500; }
    /// For each position, whether it can be won without those cells.
    QList<bool> winnable(const QList<Cell> &avoided = {}) const
    {
        QList<bool> can;
        for (const Game &game : games)
            can.append(game.state() == GameState::Won);
        for (bool isNews = true; std::exchange(isNews, false);) {
            for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) {
                if (can[edge->to] && !can[edge->from]
                    && std::ranges::find_first_of(edge->cells, avoided) == edge->cells.end())
                    can[edge->from] = isNews = true;
            }
        }
        return can;
    }

    QList<Game> games;
    QHash<Position, int> numbers;
    QList<Edge> edges;
};

/// Calls it for that many tiny levels that can be won, and stops at a failure.
void forTinyLevels(
    int count, const std::function<void(const Level &, const WholeGame &, const Moves &)> &check)
{
    Random random(5);
    while (count > 0 && !QTest::currentTestFailed()) {
        Level level = randomLevel(random, {5, 4});
        level.goal = Goal::EatAll;
        addPieces(level, random.below(5), random);
        QList<Cell> floor = level.map.cellsOf(Tile::Floor);
        random.shuffle(floor);
        if (count % 4 == 0 && floor.size() > 1) {
            level.map.set(floor[0], tileOf(TileKind::Box));
            level.map.set(floor[1], tileOf(TileKind::Plate));
        }
        if (!findErrors(level).isEmpty())
            continue;
        const WholeGame whole(level);
        if (!whole.isSmall() || !whole.winnable().first())
            continue;
        --count;
        check(level, whole, solve(level).moves);
        if (QTest::currentTestFailed())
            qWarning("%s", levelToJson(level).toUtf8().constData());
    }
}

QStringList told(const Level &level, const QString &letters)
{
    QStringList lines;
    for (const Beat &beat : storyOf(level, movesOf(letters)))
        lines.append(describe(beat));
    return lines;
}

} // namespace

class TrickTest : public QObject
{
    Q_OBJECT

private slots:
    void neededPartsEqualBruteForce()
    {
        std::array<int, 2> seen{};
        forTinyLevels(200, [&](const Level &level, const WholeGame &whole, const Moves &win) {
            Budget budget(defaultBudget, {});
            for (const Need &need :
                 findNeeds(level, win, partsOf(level, win.size() % 2 == 0), budget)) {
                QCOMPARE(need.isProved, !whole.winnable(need.cells).first());
                Level walled = level;
                for (const Cell cell : need.cells)
                    walled.map.set(cell, Tile::Wall);
                QVERIFY(need.isProved
                        || (isSolution(level, need.bypass)
                            && winsOnLastMove(gameAfter(walled, {}), need.bypass)));
                ++seen[need.isProved ? 1 : 0];
            }
        });
        QVERIFY(seen[0] > 30 && seen[1] > 30);
    }

    void forcedOrdersEqualBruteForce()
    {
        qsizetype forced = 0;
        forTinyLevels(400, [&](const Level &level, const WholeGame &whole, const Moves &win) {
            const QList<bool> canWin = whole.winnable();
            const QList<Cell> items = level.map.cellsWhere(
                [](Tile tile) { return tile == Tile::Bean || kindOf(tile) == TileKind::Key; });
            const auto isPossible = [&](Cell taken, std::optional<Cell> left) {
                for (int number = 0; number < whole.games.size(); ++number) {
                    const auto lies = [&game = whole.games[number]](Cell cell) {
                        return game.hasBean(cell) || game.hasKey(cell);
                    };
                    if (canWin[number] && !lies(taken) && (!left || lies(*left)))
                        return true;
                }
                return false;
            };
            QSet<std::pair<Cell, Cell>> expected;
            for (const Cell first : items) {
                for (const Cell second : items) {
                    if (first != second && isPossible(second, {}) && !isPossible(second, first))
                        expected.insert({first, second});
                }
            }
            Budget budget(defaultBudget, {});
            const Found<Precedence> found = findPrecedences(level, win, budget);
            QVERIFY(found.isComplete);
            QCOMPARE(found.items.size(), expected.size());
            for (const Precedence &pair : found.items)
                QVERIFY(expected.contains({pair.first, pair.second}));
            forced += expected.size();
        });
        QVERIFY(forced > 50);
    }

    void lossesEqualBruteForce()
    {
        int traps = 0;
        int deadBoxes = 0;
        forTinyLevels(300, [&](const Level &level, const WholeGame &whole, const Moves &) {
            const QList<bool> canWin = whole.winnable();
            const auto isLost = [&](const Moves &moves) {
                return !canWin[whole.numbers.value(Position(gameAfter(level, moves)))];
            };
            Budget budget(defaultBudget, {});
            for (Moves trap : findTraps(level, budget).items) {
                const auto length = static_cast<int>(trap.size());
                QVERIFY(isLost(trap) && !isLost(trap.first(length - 1)));
                for (Random random(1);
                     trap.size() < length + 3 && !gameAfter(level, trap).isStuck();)
                    trap.append(randomSafeMove(gameAfter(level, trap), random));
                QCOMPARE(findLostAt(level, trap, budget), length);
                ++traps;
            }
            // No push leads from a dead cell to one that is not.
            const QList<Cell> dead = findDeadCells(level);
            for (const WholeGame::Edge &edge : whole.edges) {
                if (edge.cells.size() > 2 && dead.contains(edge.cells[0]))
                    QVERIFY(dead.contains(edge.cells[2]));
                deadBoxes += edge.cells.size() > 2 && dead.contains(edge.cells[2]) ? 1 : 0;
            }
            for (const Cell cell : dead)
                QVERIFY((switchOf(level.map.at(cell)) & plateSwitches) == 0);
        });
        QVERIFY(traps > 50 && deadBoxes > 10);
    }

    void aBoxAgainstTheWrongWallIsDead()
    {
        const QList<Cell> dead = findDeadCells(makeLevel(">...# .+..E ..e.o"));
        QVERIFY(dead.contains({1, 0}) && dead.contains({0, 1}) && dead.contains({0, 2}));
        QVERIFY(!dead.contains({1, 1}) && !dead.contains({1, 2}) && !dead.contains({2, 1}));
    }

    void aRunOfArrowsIsOnePart()
    {
        const Level level = makeLevel(">RRR.o .....# ######");
        QCOMPARE(partsOf(level, false).size(), 3);
        QCOMPARE(partsOf(level, true).size(), 1);
        QCOMPARE(partsOf(makeLevel(">RU.o .R... ....."), true).size(), 2);
    }

    void theCauseIsTheLengthOnlyWhereItIs()
    {
        const auto causeIn = [](const Level &level) {
            Budget budget(defaultBudget, {});
            const QList<Precedence> pairs =
                directOnes(findPrecedences(level, solve(level).moves, budget).items);
            return pairs.size() == 1 ? std::optional(findCause(level, pairs.first(), budget))
                                     : std::nullopt;
        };
        using enum Precedence::Cause;
        QCOMPARE(causeIn(makeLevel(">aAo #### ####")), Other);
        // Only a grown snake still lies on the plate when its head is at the gate.
        QCOMPARE(causeIn(makeLevel("o>.e..E.. ..#####o. ..LLLLLL.", R"("length": 1, "growth": 4)")),
                 TooShort);
        // Only a short one can turn round in the pocket.
        QCOMPARE(causeIn(makeLevel("o.###.o ...>... #####.@", R"("length": 1, "growth": 4)")),
                 TooLong);
    }

    void aStoryTellsTheDeedsAndNotTheWalking()
    {
        const Level tour = makeLevel(tourRows);
        QCOMPARE(
            told(tour, tourMoves).join(", "),
            "Take the key, Pass the door, Hold the gate open with the body, and pass it, Push the box onto the plate, Pass the gate, Ride the arrows, Eat bean 1, Go down the burrow");
        const Level field = makeLevel(">+.e. ...#E ...#o");
        QCOMPARE(told(field, "RR"), QStringList{"Push the box onto the plate"});
        const Level open = makeLevel(">.o ... o..");
        const auto story = [&](const char *letters) { return storyOf(open, movesOf(letters)); };
        QVERIFY(isSameWay(story("RRDDLL"), story("DRRULDDL")));
        QVERIFY(!isSameWay(story("RRDDLL"), story("DDRRUU")));
    }
};

BEANSNAKE_SUITE(QCoreApplication, TrickTest)
#include "TrickTest.moc"
