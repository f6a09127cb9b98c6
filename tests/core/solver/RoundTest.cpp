#include "core/solver/round/Round.h"

#include "core/formats/BuiltinLevels.h"
#include "core/formats/json/LevelJson.h"
#include "core/pilot/Autopilot.h"
#include "core/solver/round/RoundRepair.h"
#include "core/solver/search/SolveOptions.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"
#include "tests/support/WalledMaps.h"

using namespace beansnake;

namespace {

RoundAnswer roundOf(const Level &level)
{
    Budget budget(defaultBudget, {});
    return findRound(level, budget);
}

/// The cell to the right, unless that is a crash.
Cell pushedOnto(const Arena &arena, Cell cell)
{
    const Passage way = arena.passage(cell, Direction::Right);
    return way.obstacle == Obstacle::None ? way.to : cell;
}

bool plainRound(const Arena &arena, QList<Cell> &path)
{
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        const Passage way = arena.passage(path.last(), direction);
        if (way.obstacle != Obstacle::None || !arena.isOpen(way.to))
            return false;
        if (path.contains(way.to))
            return way.to == path.first() && path.size() == arena.openCount();
        path.append(way.to);
        const bool closes = plainRound(arena, path);
        path.removeLast();
        return closes;
    });
}

bool isRound(const Arena &arena, const RoundAnswer &answer)
{
    QList<Cell> cells;
    Cell cell = answer.cells.first();
    for (const Direction move : answer.moves)
        cells.append(cell = arena.passage(cell, move).to);
    return cell == answer.cells.first() && std::ranges::is_permutation(cells, arena.openCells());
}

} // namespace

class RoundTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithPlainSearchAlsoThroughPortalsAndRoundOddSides()
    {
        Random random(1);
        QSet<RoundAnswer::Code> codes;
        for (int index = 0; index < 1'500; ++index) {
            const QSize size(3 + random.below(3), 3 + random.below(2));
            const Edges edges = random.below(3) == 0 ? Edges::Wrap : Edges::Solid;
            Level level = strewnLevel(size, random.below(size.width() * size.height() / 4), random,
                                      false, edges);
            if (QList<Cell> floor = level.map.cellsOf(Tile::Floor); random.below(3) == 0) {
                random.shuffle(floor);
                for (const Cell cell : floor.first(2))
                    level.map.set(cell, portalTile(1));
            }
            if (!findErrors(level).isEmpty())
                continue;
            const RoundAnswer answer = roundOf(level);
            const Arena arena(level.map, level.edges);
            QList<Cell> path{arena.openCells().first()};
            QVERIFY2(answer.hasRound() == plainRound(arena, path)
                         && answer.code != RoundAnswer::Code::BudgetSpent,
                     levelToJson(level).toUtf8());
            QVERIFY(!answer.hasRound() || isRound(arena, answer));
            codes.insert(answer.code);
        }
        QVERIFY(codes.size() >= 6);
    }

    void saysWhyThereIsNone_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::addColumn<Cell>("marked");
        QTest::newRow(">....#.. ........ .....#..") << "one-way-in" << Cell(7, 0);
        QTest::newRow(">... .... ...#") << "colour-count" << Cell(0, 0);
        QTest::newRow(">....... .#.#.... ........ ..#..... .....#.. ........")
            << "forced-neighbours" << Cell(2, 0);
        QTest::newRow(".... .... ....") << "no-start" << Cell(-1, -1);
    }

    void saysWhyThereIsNone()
    {
        QFETCH(QString, reason);
        QFETCH(Cell, marked);
        const RoundAnswer answer = roundOf(makeLevel(QTest::currentDataTag()));
        QCOMPARE(reasonKeyword(answer), reason);
        QCOMPARE(answer.cells.contains(marked), marked.x() >= 0);
    }

    void everyBuiltInMapIsDecided()
    {
        for (const LevelPack &pack : builtinPacks()) {
            for (const LevelSource &source : pack.levels)
                QVERIFY2(roundOf(loadLevel(source)->level).code != RoundAnswer::Code::BudgetSpent,
                         qPrintable(source.value));
        }
    }

    void noRoundIsNoProofThatItCannotBeFilled()
    {
        QCOMPARE(headline(roundOf(makeLevel(">.... ..... ....."))), "Yes, though it has no round");
        QCOMPARE(headline(roundOf(makeLevel(">... .... ...#"))), "Not sure: it has no round");
    }

    void theOfferedChangesGiveARound()
    {
        Random random(1);
        for (int mended = 0; mended < 6;) {
            Level level = strewnLevel({10, 9}, 4 + random.below(14), random);
            if (roundOf(level).hasRound())
                continue;
            ++mended;
            Budget budget(400'000, {});
            const std::optional<QList<Cell>> cells = findWallChanges(level, budget);
            QVERIFY(cells && cells->size() < 10);
            level.map = withWallsChanged(level.map, *cells);
            QVERIFY(roundOf(level).hasRound());
        }
        Budget budget(defaultBudget, {});
        QCOMPARE(
            findWallChanges(makeLevel(">... .... ...#"), budget).value_or(QList<Cell>()).size(), 1);
    }

    void theAutopilotFillsEveryMapThatHasOneAndTakesShortcuts()
    {
        Random random(1);
        qint64 moves = 0;
        qint64 blindMoves = 0;
        for (int games = 0; games < 24;) {
            Level level = strewnLevel({10, 9}, 14 + random.below(5), random, true);
            const Arena arena(level.map, level.edges);
            const Cell start = arena.starts().first();
            // From a dead end, only if it faces out.
            if (!roundOf(level).hasRound()
                || (!arena.isOpen(start) && !arena.isOpen(pushedOnto(arena, start))))
                continue;
            const bool isUsual = games++ % 2 == 0;
            level.growth = isUsual ? 1 : 1 + random.below(5);
            level.length = isUsual ? 3 : 1 + random.below(40);
            level.beansAtOnce = isUsual ? 1 : 1 + random.below(4);
            RandomBeans beans(games);
            Game game(level, beans);
            Autopilot pilot;
            for (Moves plan;
                 game.state() == GameState::Playing && !(plan = pilot.plan(game)).isEmpty();) {
                for (const Direction move : plan)
                    game.step(move, beans);
            }
            QVERIFY2(game.state() == GameState::Won, levelToJson(level).toUtf8());
            // Blindly, a bean lies on average half way along the free cells.
            const qint64 free = arena.openCount() - level.length;
            moves += isUsual ? game.moves() : 0;
            blindMoves += isUsual ? free * (free + 3) / 4 : 0;
        }
        QVERIFY(moves * 4 < blindMoves * 3);
    }
};

BEANSNAKE_SUITE(QCoreApplication, RoundTest)
#include "RoundTest.moc"
