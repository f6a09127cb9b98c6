#include "core/check/LevelCheck.h"
#include "core/check/Turns.h"
#include "core/formats/json/LevelJson.h"
#include "core/level/Scatter.h"
#include "core/solver/analysis/AnalysisText.h"
#include "core/solver/analysis/Orders.h"
#include "core/solver/analysis/WinSearch.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

using Orders = QSet<QList<Cell>>;

/// 0 if it cannot be won, and -1 if that takes too long.
int fewestMoves(const Level &level)
{
    NoBeans none;
    return findErrors(level).isEmpty() ? plainBreadthFirst(Game(level, none)) : 0;
}

std::optional<Orders> plainOrders(const Level &level)
{
    NoBeans none;
    Orders orders;
    QSet<std::pair<Position, QList<Cell>>> seen;
    for (std::deque queue{std::pair(Game(level, none), QList<Cell>())}; !queue.empty();
         queue.pop_front()) {
        for (const Direction move : allDirections) {
            auto [game, eaten] = queue.front();
            if (const Step step = game.step(move, none);
                step.snakes.first().ate && step.snakes.first().moved())
                eaten.append(game.player().head());
            const std::pair key(Position(game), eaten);
            if (game.state() == GameState::Won) {
                orders.insert(eaten);
            } else if (game.state() == GameState::Playing && !seen.contains(key)) {
                seen.insert(key);
                queue.emplace_back(game, eaten);
            }
        }
        if (seen.size() > 1'500)
            return std::nullopt;
    }
    return orders;
}

/// Without the searches that find most wins first, and so would hide one that the proof misses.
Orders ordersByProofAlone(const Level &level)
{
    NoBeans none;
    const Game game(level, none);
    Budget budget(defaultBudget, {});
    WinSearch search(game, budget);
    Orders orders;
    while (const std::optional<Moves> win = search.decide({}, defaultBudget).win) {
        search.exclude(*win);
        orders.insert(beanOrder(level, *win));
    }
    return orders;
}

/// Step by step, without errors, and with pieces in half of them.
Level tinyPuzzle(Random &random)
{
    for (;;) {
        Level level = randomLevel(random, {6, 4});
        level.goal = Goal::EatAll;
        level.speed = stepByStep;
        for (const Cell cell : level.map.cellsOf(Tile::Floor))
            level.map.set(cell, random.below(8) == 0 ? Tile::Wall : Tile::Floor);
        addPieces(level, random.below(2) * random.below(5), random);
        if (findErrors(level).isEmpty())
            return level;
    }
}

/// A box in the wrong place loses, and leaves the snake room to go on.
Level tinyBoxPuzzle(Random &random)
{
    Level level = makeLevel(">...### ....E.o ....###", R"("speed": 0, "length": 1, "growth": 0)");
    QList<Cell> floor = level.map.cellsOf(Tile::Floor);
    random.shuffle(floor);
    for (const char piece : {'+', 'e'})
        level.map.set(floor.takeLast(), static_cast<Tile>(piece));
    return level;
}

Difficulty difficultyOf(const Level &level, qint64 states = defaultBudget)
{
    Budget budget(states, {});
    return estimateDifficulty(level, solve(level), budget);
}

QList<Game> safeStepsFrom(const Game &game)
{
    NoBeans none;
    QList<Game> games;
    for (const Direction move : allDirections) {
        Game next = game;
        next.step(move, none);
        if (next.state() != GameState::Crashed && next.player().heading() == move)
            games.append(next);
    }
    return games;
}

bool isLost(const Game &game)
{
    return game.state() == GameState::Playing && plainBreadthFirst(game) == 0;
}

bool lastsFor(const Game &game, int moves)
{
    return moves == 0 || std::ranges::any_of(safeStepsFrom(game), [&](const Game &next) {
               return lastsFor(next, moves - 1);
           });
}

bool isLostQuietly(const Game &game)
{
    return isLost(game) && lastsFor(game, Difficulty::quietMoves);
}

bool winsWithTurnsApart(const Level &level, int ms)
{
    NoBeans none;
    QSet<std::pair<Position, qint64>> seen;
    // Each game has the time since its last turn.
    for (std::deque queue{std::pair(Game(level, none), qint64{ms})}; !queue.empty();
         queue.pop_front()) {
        const auto &[game, since] = queue.front();
        for (const Game &next : safeStepsFrom(game)) {
            const bool turns = next.player().heading() != game.player().heading()
                               && !isArrow(level.map.at(game.player().head()));
            if (turns && since < ms)
                continue;
            if (next.state() == GameState::Won)
                return true;
            const std::pair key(
                Position(next),
                std::min<qint64>(ms, (turns ? 0 : since) + next.timeMs() - game.timeMs()));
            if (!seen.contains(key))
                queue.emplace_back(next, key.second);
            seen.insert(key);
        }
    }
    return false;
}

QList<Level> singleChanges(const Level &level)
{
    QList<Level> changes;
    for (const Cell cell : level.map.cellsWhere([](Tile tile) { return tile != Tile::Floor; }))
        changes.emplace_back(level).map.set(cell, Tile::Floor);
    for (int growth = 0; growth < level.growth; ++growth)
        changes.emplace_back(level).growth = growth;
    for (int length = 1; length < level.length; ++length)
        changes.emplace_back(level).length = length;
    return changes;
}

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
    void ordersIdlePiecesAndFixesEqualBruteForce()
    {
        Random random(1);
        int severalOrders = 0;
        int withIdlePieces = 0;
        int fixed = 0;
        for (int compared = 0; compared < 300;) {
            Level level = randomLevel(random, {5, 4});
            level.goal = Goal::EatAll;
            level.length = std::min(level.length, 4);
            for (const Cell cell : level.map.cellsOf(Tile::Floor))
                level.map.set(cell, random.below(5) == 0 ? Tile::Wall : Tile::Floor);
            addPieces(level, random.below(2) * random.below(5), random);
            if (!findErrors(level).isEmpty() || level.map.cellsOf(Tile::Bean).size() > 4)
                continue;
            const std::optional<Orders> orders = plainOrders(level);
            const QList<Level> changes = singleChanges(level);
            if (!orders || std::ranges::any_of(changes, [](const Level &changed) {
                    return fewestMoves(changed) < 0;
                }))
                continue;
            ++compared;
            const QByteArray context = levelToJson(level).toUtf8();
            const Solution solution = solve(level);
            Budget budget(defaultBudget, {});

            const Found<Moves> wins = findOrders(level, solution, 24, budget);
            Orders found;
            for (const Moves &win : wins.items) {
                QVERIFY2(isSolution(level, win), context);
                found.insert(beanOrder(level, win));
            }
            QVERIFY2(wins.isComplete && found == *orders && found.size() == wins.items.size(),
                     context);
            QCOMPARE(wins.items.value(0).size(), fewestMoves(level));
            if (orders->size() > 1) {
                ++severalOrders;
                const Found<Moves> one = findOrders(level, solution, 1, budget);
                QVERIFY2(one.items.size() == 1 && !one.isComplete, context);
            }

            QList<Cell> idle = level.map.cellsWhere(isPiece);
            idle.removeIf([&](Cell cell) {
                return !solution.isWin() || kindOf(level.map.at(cell)) == TileKind::Burrow
                       || fewestMoves(Variant{.cell = cell}.appliedTo(level)) != fewestMoves(level);
            });
            QVERIFY2(findIdlePieces(level, solution, budget).items == idle, context);
            withIdlePieces += idle.isEmpty() ? 0 : 1;

            const qsizetype fixes =
                solution.isWin() ? 0 : std::ranges::count_if(changes, [](const Level &changed) {
                    return fewestMoves(changed) > 0;
                });
            const Found<Variant> offered = findFixes(level, solution, budget);
            QVERIFY2(offered.isComplete && offered.items.size() == std::min<qsizetype>(5, fixes),
                     context);
            for (const Variant &fix : offered.items)
                QVERIFY2(isSolution(fix.appliedTo(level), fix.solution.moves), context);
            fixed += fixes > 0 ? 1 : 0;
        }
        QVERIFY(severalOrders > 30 && withIdlePieces > 15 && fixed > 15);
    }

    void densAreRefutedOnlyIfPlainSearchAgrees()
    {
        Random random(1);
        int refuted = 0;
        for (int round = 0; round < 500; ++round) {
            Level level = makeLevel("..#.>#.. ........ ###..###", R"("goal": "eat-all")");
            level.length = 1 + random.below(4);
            level.growth = random.below(4);
            scatterBeans(level, 2 + random.below(4), random);
            const Solution solution = solve(level);
            QCOMPARE(solution.moves.size(), fewestMoves(level));
            refuted += solution.reason.blamesDens ? 1 : 0;
        }
        QVERIFY(refuted > 20);
    }

    void aDenIsEmptiedWhileTheSnakeIsShortAndADeadEndComesLast()
    {
        Level rooms = makeLevel(
            ">.o...o#o...o.. ..o.......o...o o...o..#..o.... ###.#######.### .......#....... .o...o.#.o...o. .......#....... ...o...#...o... .......#.......",
            R"("growth": 5)");
        QVERIFY(solve(rooms, {.budget = 500'000, .budgetOnceWon = 0}).isWin());

        Level full{{.map = Map({26, 16}, Tile::Bean), .goal = Goal::EatAll, .growth = 0}};
        full.map.set({0, 0}, Tile::StartRight);
        for (const Cell cell : {Cell(12, 14), {13, 14}, {14, 15}, {5, 5}, {7, 7}, {20, 4}, {9, 3}})
            full.map.set(cell, Tile::Wall);
        const Solution solution = solve(full, {.budget = 4'000'000});
        QVERIFY(solution.isWin() && solution.moves.size() < solution.lowerBound * 11 / 10);
    }

    void harderLevelsTakeLongerAndTheBestChangeIsAmongThem()
    {
        const Level level = makeLevel(">.... .#.#. ..o.. o...o", R"("growth": 2)");
        Budget budget(defaultBudget, {});
        const Found<Variant> harder = findHarder(level, solve(level), budget);
        int longest = 0;
        for (const Cell cell : level.map.cellsOf(Tile::Floor)) {
            for (const Variant::Kind kind : {Variant::Kind::AddWall, Variant::Kind::AddBean})
                longest = std::max(
                    longest,
                    static_cast<int>(solve(Variant{kind, cell}.appliedTo(level)).moves.size()));
        }
        QVERIFY(harder.isComplete && harder.items.size() > 1);
        QCOMPARE(harder.items.first().solution.moves.size(), longest);
        for (const Variant &variant : harder.items)
            QVERIFY(isSolution(variant.appliedTo(level), variant.solution.moves)
                    && variant.solution.lowerBound > solve(level).moves.size());
    }

    void ordersOfALongSnakeEqualBruteForce()
    {
        Random random(2);
        int several = 0;
        for (int compared = 0; compared < 200;) {
            Level level = tinyPuzzle(random);
            level.growth = std::array{4, 6, 9, 100}[random.below(4)];
            scatterBeans(level, 2, random);
            const std::optional<Orders> orders = plainOrders(level);
            if (!orders || orders->isEmpty())
                continue;
            ++compared;
            several += orders->size() > 2 ? 1 : 0;
            const QByteArray context = levelToJson(level).toUtf8();
            Budget budget(defaultBudget, {});
            const Found<Moves> wins = findOrders(level, solve(level), 120, budget);
            QVERIFY2(wins.isComplete && wins.items.size() == orders->size(), context);
            QVERIFY2(ordersByProofAlone(level) == *orders, context);
        }
        QCOMPARE_GT(several, 30);

        // A key stops a box, even when its twin has already opened the door.
        const Level twinKeys =
            makeLevel("o@o@ bo+b ^.#B", R"("edges": "wrap", "length": 4, "growth": 100)");
        QVERIFY(ordersByProofAlone(twinKeys) == plainOrders(twinKeys));
        // A segment in a gate is in the way however far off it is.
        const Level gate =
            makeLevel("eEo^ R.ao .A## oo#+ oo#A", R"("edges": "wrap", "length": 3, "growth": 6)");
        QCOMPARE(ordersByProofAlone(gate).size(), 13);
    }

    void ordersAreFoundThatTakeTheKeyFirstOrNeverMoveTheTail()
    {
        Budget budget(defaultBudget, {});
        const Level locked = makeLevel(
            "a.#.....#.. ..#.o...#.o #.#.....#.. #....>o.A.. ###.....#.. ###.o...#.@ ###.....#..",
            R"("growth": 3)");
        const Found<Moves> all = findOrders(locked, solve(locked), 30, budget);
        QVERIFY(all.isComplete);
        QCOMPARE(all.items.size(), 24);

        const Level open =
            makeLevel(">...o...o ..o...#.. o...o.... ..#....o. .o...o...", R"("growth": 100)");
        QCOMPARE(findOrders(open, solve(open), 20, budget).items.size(), 20);
    }

    void forcedStepsAndLossesEqualBruteForce()
    {
        Random random(3);
        int withForcedSteps = 0;
        int withQuietLosses = 0;
        for (int compared = 0; compared < 150;) {
            const Level level = compared % 3 == 0 ? tinyBoxPuzzle(random) : tinyPuzzle(random);
            if (fewestMoves(level) <= 0 || !plainOrders(level))
                continue;
            ++compared;
            const QByteArray context = levelToJson(level).toUtf8();
            const Moves win = solve(level).moves;
            const Difficulty difficulty = difficultyOf(level);
            int forced = 0;
            int quiet = 0;
            for (qsizetype done = 0; done < win.size(); ++done) {
                const Game game = played(level, moveLetters(win.first(done)));
                QList<Game> others = safeStepsFrom(game);
                others.removeIf(
                    [&](const Game &other) { return other.player().heading() == win[done]; });
                forced += !others.isEmpty() && std::ranges::all_of(others, isLost) ? 1 : 0;
                if (std::ranges::any_of(others, isLostQuietly)) {
                    ++quiet;
                    QVERIFY2(difficulty.earliestLoss.size() <= done + 1, context);
                }
            }
            QVERIFY2(difficulty.forcedSteps == forced && difficulty.quietLosses >= quiet, context);
            if (!difficulty.earliestLoss.isEmpty()) {
                const Game lost = played(level, moveLetters(difficulty.earliestLoss));
                QVERIFY2(isLost(lost) && isLostQuietly(lost) == (difficulty.quietLosses > 0),
                         context);
            }
            withForcedSteps += forced > 0 ? 1 : 0;
            withQuietLosses += quiet > 0 ? 1 : 0;
        }
        QCOMPARE_GT(withForcedSteps, 30);
        QCOMPARE_GT(withQuietLosses, 5);
    }

    void theTightestTurnsEqualBruteForce()
    {
        Random random(4);
        int proved = 0;
        int unproved = 0;
        for (int compared = 0; compared < 200;) {
            Level level = tinyPuzzle(random);
            level.speed = 1 + random.below(10);
            if (fewestMoves(level) <= 0 || !plainOrders(level))
                continue;
            ++compared;
            const QByteArray context = levelToJson(level).toUtf8();
            const Difficulty difficulty = difficultyOf(level);
            const int ms = difficulty.turnMs;
            QVERIFY2(winsWithTurnsApart(level, ms > 0 ? ms : Difficulty::unhurriedMs), context);
            QVERIFY2(ms == 0 || !winsWithTurnsApart(level, ms + 1), context);
            QCOMPARE(difficulty.cells.isEmpty(), ms == 0);
            if (const auto hurry = findHurry(level, Arena(level.map, level.edges), 200))
                QVERIFY2(!winsWithTurnsApart(level, hurry->ms + 1), context);
            (difficulty.isHurryProved ? proved : unproved) += ms > 0 ? 1 : 0;
        }
        QCOMPARE_GT(std::min(proved, unproved), 15);
    }

    void aZigzagSaysHowCloseItsTurnsAre()
    {
        const Difficulty zigzag =
            difficultyOf(makeLevel(">...### ###..## ####..o", R"("speed": 10)"));
        QCOMPARE(zigzag.cells, QList<Cell>({{3, 0}, {3, 1}, {4, 1}, {4, 2}}));
        QCOMPARE(zigzag.grade, difficultyRange.max);
        QVERIFY(AnalysisText::difficulty(zigzag).endsWith("Every win has two turns within 25 ms."));
    }

    void difficultyGoesByTrapsAndNotByLength()
    {
        QCOMPARE(difficultyOf(loadLevel("builtin:pictures/fish")->level).grade, 1);
        QVERIFY(difficultyOf(loadLevel("builtin:puzzles/crown")->level).grade > 1);

        const Level threePushes = makeLevel(
            ".......#... .e.....#.o. ...+...#... .>.....E... .......#... ....o.o#.@. .......#...",
            R"("speed": 0)");
        const Level boxThroughPortal =
            makeLevel("......##### .>.+..#1e## ......##### ...1..#.... .o....E..o. ......#...@",
                      R"("speed": 0)");
        QCOMPARE_LE(difficultyOf(threePushes).grade, difficultyOf(boxThroughPortal).grade);
    }

    void difficultyIsTheSameAtAnyBudget()
    {
        const Level level = loadLevel("builtin:puzzles/crown")->level;
        QVERIFY(difficultyOf(level, 1'000) == difficultyOf(level));

        Budget cancelled(defaultBudget, [] { return true; });
        estimateDifficulty(level, solve(level), cancelled);
        QCOMPARE_LT(cancelled.spent(), 20'000);
    }

    void aSpentBudgetProvesNothing()
    {
        const Level level = makeLevel(">a.o. .A... o...o");
        Budget budget(0, {});
        const Solution solution = solve(level);
        QVERIFY(!findOrders(level, solution, 20, budget).isComplete
                && !findIdlePieces(level, solution, budget).isComplete
                && !findHarder(level, solution, budget).isComplete);
    }
};

BEANSNAKE_SUITE(QCoreApplication, AnalysisTest)
#include "AnalysisTest.moc"
