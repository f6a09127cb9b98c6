#include "core/check/LevelCheck.h"
#include "core/formats/json/LevelJson.h"
#include "core/level/Scatter.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Orders.h"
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

    void difficultyGoesByTrapsAndNotByLength()
    {
        const auto difficultyOf = [](const QString &id) {
            Budget budget(defaultBudget, {});
            return estimateDifficulty(loadLevel("builtin:" + id)->level, budget);
        };
        QCOMPARE(difficultyOf("pictures/fish"), 1);
        QVERIFY(difficultyOf("puzzles/crown") > 1);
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
