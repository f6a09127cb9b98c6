#include "core/solver/Solver.h"

#include "core/check/LevelCheck.h"
#include "core/formats/json/LevelJson.h"
#include "core/level/Generators.h"
#include "core/solver/WinnableScatter.h"
#include "core/solver/beans/Exhaustion.h"
#include "core/solver/beans/ShortestSearch.h"
#include "core/solver/pieces/PieceProof.h"
#include "core/solver/pieces/TourBound.h"
#include "tests/bench/LevelKinds.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

Level fromKind(const char *kind)
{
    Random random(1);
    return generateLevel(kind, random);
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithPlainSearchOnThousandsOfTinyLevels_data()
    {
        QTest::addColumn<int>("mostPieces");
        QTest::newRow("without pieces") << 0;
        QTest::newRow("with pieces") << 10;
    }

    void agreesWithPlainSearchOnThousandsOfTinyLevels()
    {
        QFETCH(int, mostPieces);
        QSet<Tile> tilesMet;
        Random random(1);
        std::array<int, 2> compared{};
        int exactTours = 0;
        int refutingTours = 0;
        int planned = 0;
        while (compared[0] + compared[1] < (mostPieces > 0 ? 2'500 : 4'000)) {
            Level level = randomLevel(random, {6, 5});
            level.goal = Goal::EatAll;
            level.length += random.below(3) == 0 ? random.below(20) : 0;
            for (const Cell cell : level.map.cellsOf(Tile::Floor))
                level.map.set(cell, random.below(6) == 0 ? Tile::Wall : Tile::Floor);
            if (random.below(4) == 0)
                scatterBeans(level, random.below(20), random);
            if (mostPieces > 0)
                addPieces(level, 1 + random.below(mostPieces), random);
            if (!findErrors(level).isEmpty())
                continue;
            // Half of them from the middle of a game, as for a hint.
            NoBeans beans;
            Game game(level, beans);
            for (int move = random.below(2) * random.below(8); move > 0; --move)
                game.step(randomSafeMove(game, random), beans);
            const int fewest = game.state() == GameState::Playing ? plainBreadthFirst(game) : -1;
            if (fewest < 0)
                continue;
            ++compared[fewest > 0 ? 1 : 0];
            for (const Tile tile : level.map.values())
                tilesMet.insert(tile);

            const QByteArray context =
                levelToJson(level).toUtf8() + QByteArray::number(game.moves());
            const Solution solution = solve(game);
            QVERIFY2(solution.verdict == (fewest > 0 ? Verdict::Optimal : Verdict::Unwinnable),
                     context);
            QVERIFY2(solution.moves.size() == fewest && solution.lowerBound == fewest, context);
            QVERIFY2(fewest == 0 || provesAlone(game, fewest), context);
            if (mostPieces == 0)
                continue;
            // The solver only asks for a tour where there are many beans.
            const auto [tour, whole] = tourAndWholeBound(game);
            QVERIFY2(tour <= whole && (fewest == 0 || tour <= fewest), context);
            exactTours += tour == fewest ? 1 : 0;
            refutingTours += tour == Findings::never ? 1 : 0;
            if (game.beans().cells().size() < 9)
                continue;
            // With this budget the table seldom holds all the beans, so the solver follows plans.
            ++planned;
            const Solution rough = solve(game, {.budget = 100'000});
            QVERIFY2(fewest == 0
                         ? !rough.isWin()
                         : rough.verdict != Verdict::Unwinnable && rough.lowerBound <= fewest,
                     context);
        }
        QVERIFY(mostPieces == 0 || (exactTours > 200 && refutingTours > 20 && planned > 20));
        QVERIFY(compared[0] > 500 && compared[1] > 500);
        for (const TileRow &row : tileTable) {
            const auto tile = static_cast<Tile>(row.character);
            QVERIFY(tilesMet.contains(tile) || isPortal(tile)
                    || (isPiece(tile) && mostPieces == 0));
        }
    }

    void reasons_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<Cell>>("cells");
        const auto row = [](const char *reason, const QString &rows, const QString &keys,
                            const QList<Cell> &cells) {
            QTest::newRow(reason) << rows << keys << cells;
        };
        row("unreachable-bean", ">.#o ..## ....", "", {{3, 0}});
        row("no-beans", ">... .... ....", "", {});
        row("no-way-to-turn", "#### o>.o ####", "", {{0, 1}});
        row("dead-ends", "o#>.#o ...... ##..##", "", {{0, 0}, {5, 0}});
        row("colour-count", "o>o ooo ooo", "", {{0, 0}, {2, 0}, {1, 1}, {0, 2}, {2, 2}});
        row("no-room-to-grow", "o.#.o ..>.. o.#.o", R"("length": 30)", {{1, 1}, {3, 1}});
        row("key-behind-door", ">..#.. ...A.a ...#.o", "", {{5, 1}, {3, 1}});
        row("plate-behind-gate", ">..#.. ...E.e ...#.o", "", {{5, 1}, {3, 1}});
        row("never-opens", ">..#.. ...A.. ...#.o", "", {{3, 1}});
        row("gate-in-the-way", "e....#.. >....E.. .....#.o", "", {{5, 1}});
        row("box-in-the-way", ">..### ...+.o ...###", "", {{3, 1}});
        row("burrow-in-the-way", ">..### .@...o ...###", "", {{1, 1}});
        row("arrow-in-the-way", "o.#.#.o ..L.R.. ###^###", "", {{2, 1}, {4, 1}});
        row("every-route-fails", "o.#.o ..>.. o.#.o", R"("length": 9, "growth": 0)",
            {{1, 1}, {3, 1}});
    }

    void reasons()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QFETCH(QList<Cell>, cells);
        const Solution solution = solve(makeLevel(rows, keys));
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        QCOMPARE(keyword(solution.reason), QTest::currentDataTag());
        QVERIFY(std::ranges::is_permutation(solution.reason.cells, cells));
    }

    void oddWrappingSidesBreakTheColouring()
    {
        QCOMPARE(solve(makeLevel("o>o ooo ooo", R"("edges": "wrap")")).verdict, Verdict::Optimal);
    }

    void provesALevelOfEachKind()
    {
        for (const char *kind : {"sparse", "medium", "tight", "maze", "knot", "packed"}) {
            const Level level = fromKind(kind);
            const Solution solution = solve(level);
            QVERIFY2(solution.verdict == Verdict::Optimal && isSolution(level, solution.moves),
                     kind);
        }
    }

    void amongPiecesItRepeatsItselfAndCanBeStopped()
    {
        const Level level = fromKind("big-pieces");
        const Solution first = solve(level, {.budget = 1'000'000});
        QVERIFY(isSolution(level, first.moves));
        QCOMPARE(solve(level, {.budget = 1'000'000}).moves, first.moves);
        for (const qint64 stopAt : {0, 30'000, 300'000}) {
            const Solution solution =
                solve(level, {.shouldStop = [stopAt](qint64 states) { return states >= stopAt; }});
            QVERIFY(solution.verdict != Verdict::Unwinnable && solution.states < stopAt + 20'000);
        }
    }

    /// The first key lies in a nook that only a short snake can leave, and only the box can hold
    /// the gate open for the way back.
    void winsAManorNearItsBound()
    {
        const Level level = makeLevel("######################### "
                                      "#>..o..o..o#..o...o...o.# "
                                      "#..........#............# "
                                      "#.o..o..o..A..o...o...o.# "
                                      "#.....####.#............# "
                                      "#.o.o.#a.#.#..o...+..e..# "
                                      "#.....#....#............# "
                                      "#.o.o.####.########E##### "
                                      "#..........#............# "
                                      "#.o..@..o..#.o..o..o..o.# "
                                      "#..........#............# "
                                      "#########################",
                                      R"("length": 3)");
        const Solution solution = solve(level, {.budget = 3'000'000});
        QVERIFY(isSolution(level, solution.moves));
        QVERIFY(solution.moves.size() * 100 <= solution.lowerBound * qsizetype{130});
    }

    void notSureComesWithTheBestAttempt()
    {
        for (const char *kind : {"large", "big-pieces"}) {
            const Level level = fromKind(kind);
            int attempts = 0;
            for (qint64 budget = 1'000;; budget += budget / 8) {
                const Solution solution = solve(level, {.budget = budget, .budgetOnceWon = 0});
                if (solution.verdict != Verdict::Unknown) {
                    QVERIFY(solution.attempt.isEmpty());
                    break;
                }
                if (solution.attempt.isEmpty())
                    continue;
                ++attempts;
                NoBeans beans;
                Game game(level, beans);
                for (const Direction move : solution.attempt)
                    game.step(move, beans);
                QCOMPARE(game.state(), GameState::Playing);
                QVERIFY(std::ranges::is_permutation(solution.reason.cells, game.beans().cells()));
                QCOMPARE(solution.beansEaten + solution.reason.cells.size(),
                         level.map.cellsOf(Tile::Bean).size());
                QVERIFY(
                    details(solution).contains(QString("ate %1 bean").arg(solution.beansEaten)));
            }
            QVERIFY2(attempts > 0, kind);
        }
    }

    void repeatsItselfAndReportsEachBetterWin()
    {
        const Level level = fromKind("large");
        QList<qsizetype> lengths;
        const Solution first =
            solve(level, {.budget = 2'000'000,
                          .onWin = [&](const Solution &win) { lengths.append(win.moves.size()); }});
        QCOMPARE(first.verdict, Verdict::Winnable);
        QCOMPARE(first.states, 2'000'000);
        QVERIFY(first.lowerBound < first.moves.size() && lengths.size() > 1
                && lengths.last() == first.moves.size());
        QVERIFY(std::ranges::adjacent_find(lengths, std::less_equal()) == lengths.end());
        QCOMPARE(solve(level, {.budget = 2'000'000}).moves, first.moves);
    }

    void aSpentBudgetOrACancelIsNeverUnwinnable()
    {
        const Level level = fromKind("large");
        QCOMPARE(solve(level, {.budget = 1}).verdict, Verdict::Unknown);
        for (const qint64 stopAt : {0, 100'000, 1'500'000}) {
            const Solution solution =
                solve(level, {.shouldStop = [stopAt](qint64 states) { return states >= stopAt; }});
            QVERIFY(solution.verdict != Verdict::Unwinnable && solution.states < stopAt + 20'000);
        }
    }

    void theLargestMapFullOfBeansIsWon()
    {
        Level level{{.map = Map({256, 256}, Tile::Bean), .goal = Goal::EatAll}};
        level.map.set({0, 0}, Tile::StartRight);
        QCOMPARE(solve(level).verdict, Verdict::Optimal);
    }

    void scatteredBeansCanAllBeEaten()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const QSize size{7 + random.below(8), 7 + random.below(6)};
            Level level{{.map = generateMap(static_cast<Layout>(round % 3), size, 1, random),
                         .goal = Goal::EatAll,
                         .growth = random.below(6)}};
            const int wanted = round % 2 == 0 ? 5 : 200;
            const int added = scatterWinnably(level, wanted, quickScatterEffort, random);
            QCOMPARE(level.map.cellsOf(Tile::Bean).size(), added);
            QVERIFY(added >= 5 && added <= wanted);
            QVERIFY2(solve(level, {.budgetOnceWon = 0}).isWin(), levelToJson(level).toUtf8());
        }
    }

private:
    /// The second is the outline's fewest moves for all beans, or never if they are too many.
    static std::pair<int, int> tourAndWholeBound(const Game &game)
    {
        Budget budget(defaultBudget, {});
        const PieceSpace space(game);
        const std::optional<Outline> outline = Outline::of(space, budget);
        const PieceBound none(space, *outline, 0, budget);
        const PieceGuide guide(space, *outline, none, budget);
        const PieceBound whole(space, *outline, 20'000, budget);
        budget.beginSlice(20'000);
        return {boundByTour(space, *outline, guide, budget),
                whole.coversAllBeans() ? whole.of(space.start()) : Findings::never};
    }

    static bool provesAloneAmongPieces(const Game &game, int fewest)
    {
        const SolveOptions options;
        Findings findings(game, options);
        const PieceSpace space(game);
        const std::optional<Outline> outline = Outline::of(space, findings.budget());
        const PieceBound bound(space, *outline, 10'000, findings.budget());
        PieceProof(space, bound).search(findings);
        return bound.of(space.start()) <= fewest && findings.result().verdict == Verdict::Optimal
               && findings.moveLimit() == fewest;
    }

    /// The quick methods find most tiny wins first, which would hide a proof that claims too much.
    static bool provesAlone(const Game &game, int fewest)
    {
        if (hasPieces(game.level().map))
            return provesAloneAmongPieces(game, fewest);
        const BeanGraph graph(game);
        Budget budget(defaultBudget, {});
        BeanSets sets(graph);
        const std::optional<Distances> distances = Distances::measure(graph, budget);
        TreeBound bound(graph, *distances, sets, budget);
        bound.tune({});
        ShortestSearch search(graph, sets, bound, budget);
        const std::optional<Moves> win = search.deepen(ShortestSearch::never);

        Exhaustion exhaustion(graph, sets, budget);
        Exhaustion::Finding finding = exhaustion.search();
        while (!finding.candidate.isEmpty() && !winsOnLastMove(game, finding.candidate))
            finding = exhaustion.search();
        return win && win->size() == fewest && search.lowerBound() == fewest
               && !finding.candidate.isEmpty();
    }
};

BEANSNAKE_SUITE(QCoreApplication, SolverTest)
#include "SolverTest.moc"
