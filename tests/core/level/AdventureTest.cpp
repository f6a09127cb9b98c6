#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/game/Pace.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Needs.h"
#include "core/solver/analysis/Variants.h"
#include "tests/support/LevelAudit.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace beansnake;

namespace {

/// The worlds that mix puzzles with timed levels. The Summit follows them.
constexpr int mixedWorldCount = 6;
constexpr int worldCount = mixedWorldCount + 1;

QList<LevelPack> worlds()
{
    return builtinPacks().mid(1, worldCount);
}

LevelPack summit()
{
    return worlds().last();
}

QList<Level> levelsOf(const QList<LevelPack> &packs)
{
    QList<Level> levels;
    for (const LevelPack &pack : packs) {
        for (const LevelSource &source : pack.levels)
            levels.append(loadLevel(source)->level);
    }
    return levels;
}

void addLevelRows(const QList<LevelPack> &packs)
{
    QTest::addColumn<QString>("id");
    for (const LevelPack &pack : packs) {
        for (const LevelSource &source : pack.levels)
            QTest::newRow(qPrintable(source.value)) << source.value;
    }
}

/// The characters of the pieces and portals, arrows aside, that are not proved to be needed.
QString findUnneeded(const Level &level, const Moves &win, Budget &budget)
{
    QList<Need> parts = partsOf(level, false);
    parts.removeIf([&](const Need &part) { return isArrow(level.map.at(part.cells.first())); });
    QString unneeded;
    for (const Need &part : findNeeds(level, win, parts, budget)) {
        if (!part.isProved)
            unneeded += static_cast<char>(level.map.at(part.cells.first()));
    }
    return unneeded;
}

} // namespace

class AdventureTest : public QObject
{
    Q_OBJECT

private slots:
    void eachMixedWorldHasItsSceneryFivePuzzlesAndFiveTimedLevels()
    {
        QCOMPARE(builtinPacks().first().id, "first-steps");
        QList<int> speeds;
        qint64 timedMs = 0;
        for (int world = 0; world < mixedWorldCount; ++world) {
            const QList<Level> levels = levelsOf({worlds()[world]});
            QCOMPARE(levels.size(), 10);
            QCOMPARE(std::ranges::count(levels, stepByStep, &Level::speed), 5);
            QList<int> here;
            for (const Level &level : levels) {
                QCOMPARE(level.scenery(), static_cast<Scenery>(world));
                if (level.speed != stepByStep) {
                    here.append(level.speed);
                    timedMs += level.solution.size() * moveIntervalMs(level.speed);
                }
            }
            QVERIFY(std::ranges::is_sorted(here));
            speeds.append(std::accumulate(here.begin(), here.end(), 0));
            QVERIFY(here.first() >= 3 && here.last() <= 6);
            QVERIFY(world > 0 || here.first() == 3);
            QVERIFY(world < mixedWorldCount - 1 || here.last() == 6);
        }
        QVERIFY(std::ranges::is_sorted(speeds));
        QCOMPARE_GE(timedMs, 12 * 60'000);
    }

    void theSummitHasTwelveSmallPuzzlesWithHints()
    {
        QCOMPARE(summit().id, "summit");
        QCOMPARE(summit().levels.size(), 12);
        for (const Level &level : levelsOf({summit()})) {
            QCOMPARE(level.speed, stepByStep);
            QCOMPARE(level.sceneryName, "summit");
            QVERIFY(level.map.width() <= 9 && level.map.height() <= 8);
            QVERIFY(!level.hint.isEmpty());
        }
    }

    void aSummitPuzzleNeedsItsPiecesAndHasAProvedPar_data() { addLevelRows({summit()}); }

    void aSummitPuzzleNeedsItsPiecesAndHasAProvedPar()
    {
        QFETCH(const QString, id);
        const Level level = loadLevel(LevelSource::builtin(id))->level;
        Budget budget(auditBudget, {});
        const Solution best = solveWithin(level, {.budget = 300'000}, budget);
        QVERIFY(best.verdict == Verdict::Optimal);
        QCOMPARE(best.moves.size(), level.solution.size());
        QCOMPARE(findUnneeded(level, level.solution, budget), QString());
    }

    void eachKindOfPieceIsInTenLevels()
    {
        const QList<Level> levels = levelsOf(worlds());
        for (const TileKind kind : {TileKind::Arrow, TileKind::Door, TileKind::Gate, TileKind::Box})
            QCOMPARE_GE(std::ranges::count_if(
                            levels, [kind](const Level &level) { return hasAny(level.map, kind); }),
                        10);
    }

    void everyLevelHasItsOwnIdeaNameAndCaption()
    {
        const QJsonArray index =
            QJsonDocument::fromJson(fileContents(":/levels/packs.json")).array();
        QSet<QString> texts;
        for (int world = 1; world <= worldCount; ++world) {
            for (const QJsonValue level : index[world]["levels"].toArray())
                texts.insert(level["idea"].toString());
        }
        for (const Level &level : levelsOf(worlds()))
            texts << level.name << level.description;
        texts.remove({});
        QCOMPARE(texts.size(), 3 * 72);
    }

    void threePuzzlesInFourDefeatACarelessPlayer()
    {
        int tricky = 0;
        for (const Level &level : levelsOf(worlds())) {
            Budget budget(auditBudget, {});
            if (level.speed == stepByStep && countCarelessWins(level, 100, 11, budget) <= 10)
                ++tricky;
        }
        QCOMPARE_GE(4 * tricky, 3 * 42);
    }

    void everyLevelHoldsUp_data() { addLevelRows(worlds()); }

    void everyLevelHoldsUp()
    {
        QFETCH(const QString, id);
        const Level level = loadLevel(LevelSource::builtin(id))->level;
        QVERIFY(!level.hint.isEmpty() && level.hint != level.description);
        QVERIFY(isSolution(level, level.solution));
        QVERIFY(!fallsToWallFollowing(level));
        Budget budget(auditBudget, {});
        const Solution best =
            solveWithin(level, {.budget = auditBudget / 2, .knownWin = level.solution}, budget);
        QCOMPARE(best.moves.size(), level.solution.size());
        QCOMPARE(findNeedlessKinds(level, best, budget), QString());
        if (level.speed == stepByStep) {
            QVERIFY(best.verdict == Verdict::Optimal);
            QVERIFY(level.map.width() <= 17 && level.map.height() <= 13);
        } else {
            const std::optional<Moves> gentle = findGentleWin(level, budget);
            QVERIFY(gentle && isSolution(level, *gentle));
            QCOMPARE_GT(shortestReactionMs(level, *gentle), gentleMs);
        }
    }

    void theMeasuresCanFail()
    {
        Budget budget(auditBudget, {});
        const Level ladder = loadLevel("builtin:puzzles/ladder")->level;
        QVERIFY(fallsToWallFollowing(ladder));
        QCOMPARE(countCarelessWins(makeLevel(">.o. .... ...o"), 10, 10, budget), 10);
        const Level idle = makeLevel(">.o. .... ..U.");
        QCOMPARE(findNeedlessKinds(idle, solveWithin(idle, {}, budget), budget), "U");
        QCOMPARE(findUnneeded(makeLevel(">aAo #.## #+##"), movesOf("RRR"), budget), "+");
        const Level zigzag = makeLevel(">.## #..# ##.o", R"("speed": 6)");
        QVERIFY(!findGentleWin(zigzag, budget));
        QCOMPARE(shortestReactionMs(zigzag, movesOf("RDRDR")), 80);
    }
};

BEANSNAKE_SUITE(QCoreApplication, AdventureTest)

#include "AdventureTest.moc"
