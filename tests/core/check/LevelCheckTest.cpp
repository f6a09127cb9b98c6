#include "core/check/LevelCheck.h"

#include "core/check/RuleSettings.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/solver/WinnableScatter.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

/// Such as "no-start; sealed-floor 1,2 1,3".
QString summary(const QList<Problem> &problems)
{
    QStringList parts;
    for (const Problem &problem : problems) {
        parts.append(keyword(problem.code));
        for (const Cell cell : problem.cells)
            parts.last() += QString(" %1,%2").arg(cell.x()).arg(cell.y());
    }
    return parts.join("; ");
}

} // namespace

class LevelCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void problems_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("errors");
        const auto row = [](const QString &rows, const QString &keys, const QString &expected,
                            int errors) {
            QTest::newRow(qPrintable(rows + keys)) << rows << keys << expected << errors;
        };
        row(">... .... ....", "", "", 0);
        row(".o.. .... ....", "", "no-start", 1);
        row(">>>> >>>> ....", R"("speed": 0)", "", 0);
        row(">... .... ...v", "", "blocked-start 3,2", 0);
        row(">...#.. ....#>. ....###", R"("speed": 0)",
            "sealed-start 5,1; sealed-floor 5,0 6,0 5,1 6,1", 0);
        row(">>>> >>>> >...", "", "too-many-starts 0,0 1,0 2,0 3,0 0,1 1,1 2,1 3,1 0,2", 1);
        row(">... .... ....", R"("length": 11)", "", 0);
        row(">... .... ....", R"("length": 12)", "no-room", 1);
        row(">... .... ..o.", R"("length": 12)", "", 0);
        row(">... .... 1222", "", "unpaired-portal 0,2; unpaired-portal 1,2 2,2 3,2", 2);
        row(">... .... ....", R"("goal": "eat-all")", "no-beans", 1);
        row(">...#o ....## ......", "", "unreachable-bean 5,0; sealed-floor 5,0", 1);
        row(">...#o ....## ......", R"("edges": "wrap")", "", 0);
        row(">..# .... ....", "", "blocked-start 0,0", 0);
        row(">o#. .... ....", "", "", 0);
        row(">..# .... ....", R"("speed": 0)", "", 0);
        row(">...## ###..# ####.o", R"("speed": 6)", "tight-turns 5,2", 0);
        row(">...## ###..# ####.o", R"("speed": 5)", "", 0);
        row(">...D# ####R@ ######", R"("speed": 10)", "", 0);
        row(">....# ####.@ ######", R"("speed": 10)", "tight-turns 5,1", 0);
        row(">.... .1... ....1", "", "blocked-portal 1,1", 0);
        row(">...o ..### ..###", R"("goal": "classic")", "dead-end-bean 4,0", 0);
        row(">..o .... ....", R"("solution": "rrr")", "", 0);
        row(">..o .... ....", R"("solution": "RR")", "stale-solution", 0);
        row(">..o .... ....", R"("solution": "RRRD")", "stale-solution", 0);
        row(">... .+.. ....", R"("goal": "classic")", "piece-in-classic 1,1", 1);
        row(">... .+.. ....", "", "no-beans", 1);
        row(">... .... ...@", "", "", 0);
        row(">...#@ ....## ......", "", "unreachable-burrow 5,0; sealed-floor 5,0", 1);
        row(">...#@ ....## .....@", "", "sealed-floor 5,0", 0);
        row(">...Lo ....## ......", "", "unreachable-bean 5,0; sealed-floor 4,0 5,0", 1);
        row(">...AE+o ....#### ae......", "", "", 0);
        row(">...o RRD.. #UL..", "", "arrow-loop 1,1 2,1 1,2 2,2", 0);
        row(">...o .RL.. .....", "", "", 0);
        row(">...o .A.f. ..b.B", "", "lone-piece 1,1; lone-piece 3,1", 0);
        row(">... .... ....", R"("colour": 1)", "unknown-key", 0);
    }

    void problems()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        const Level level = makeLevel(rows, keys);
        const QList<Problem> found = findProblems(level);
        QTEST(summary(found), "expected");
        QTEST(static_cast<int>(std::ranges::count_if(found, &Problem::isError)), "errors");
        QTEST(static_cast<int>(findErrors(level).size()), "errors");
    }

    void builtinLevelsAreSoundAndCanBeWon()
    {
        for (const LevelPack &pack : builtinPacks()) {
            for (const LevelSource &source : pack.levels) {
                const QString &id = source.value;
                const Read<LevelFile> file = loadLevel(source);
                QVERIFY2(file, qPrintable(id));
                QCOMPARE(id + summary(findProblems(file->level)), id);
                QVERIFY2(file->level.goal == Goal::Classic
                             || isSolution(file->level, file->level.solution),
                         qPrintable(id));
            }
        }
    }

    void theClassicsHaveTheirHistoricRules()
    {
        const auto facts = [](const char *id) {
            const Level level = loadLevel(LevelSource::builtin(QString("classics/") + id))->level;
            return QString("%1x%2 %3 %4, %5 walls, %6 right, length %7, speed %8+%9, target %10")
                .arg(level.map.width())
                .arg(level.map.height())
                .arg(keyword(level.goal), keyword(level.edges))
                .arg(level.map.cellsOf(Tile::Wall).size())
                .arg(level.map.cellsOf(Tile::StartRight).size())
                .arg(level.length)
                .arg(level.speed)
                .arg(level.speedUp)
                .arg(level.target);
        };
        QCOMPARE(facts("turbo"),
                 "80x25 classic solid, 0 walls, 1 right, length 3, speed 4+0, target 0");
        QCOMPARE(facts("one-step"),
                 "12x12 classic solid, 44 walls, 1 right, length 5, speed 0+0, target 0");
        QCOMPARE(facts("six-beans"),
                 "56x42 classic solid, 192 walls, 1 right, length 2, speed 1+1, target 6");
        QCOMPARE(facts("wraparound"),
                 "30x12 classic wrap, 0 walls, 1 right, length 6, speed 4+0, target 0");
    }

    void defaultSettingsChangeNothing()
    {
        const Level level = makeLevel(">..o .... ....", R"("solution": "RRR")");
        for (const RuleSettings &settings : {RuleSettings(), {Goal::EatAll, Edges::Solid, 4, 0}}) {
            const AdjustedLevel adjusted = applySettings(level, settings, quickScatter(1));
            QVERIFY(adjusted.level == level && adjusted.changed.isEmpty()
                    && adjusted.skipped.isEmpty());
        }
    }

    void eatAllScattersAsManyBeansAsFit()
    {
        const Level level = makeLevel(">.... ...## ...##");
        const auto beans = [&](int count) {
            return applySettings(level, {.goal = Goal::EatAll, .scatterCount = count},
                                 quickScatter(1))
                .level.map.cellsOf(Tile::Bean)
                .size();
        };
        QCOMPARE(beans(5), 5);
        QCOMPARE(beans(20), 8);
    }

    void speedLeavesAStepByStepLevelAlone()
    {
        const AdjustedLevel adjusted = applySettings(makeLevel(">... .... ....", R"("speed": 0)"),
                                                     {.speed = 7}, quickScatter(1));
        QCOMPARE(adjusted.level.speed, 0);
        QVERIFY(adjusted.changed.isEmpty());
    }

    void onlyTheSettingThatGivesAnErrorIsSkipped()
    {
        const Level level = makeLevel(">.#o ..#. ..#.", R"("edges": "wrap")");
        const AdjustedLevel adjusted =
            applySettings(level, {Goal::Classic, Edges::Solid, 9}, quickScatter(1));
        QCOMPARE(adjusted.changed, QList({Rule::Goal, Rule::Speed}));
        QCOMPARE(adjusted.level.edges, Edges::Wrap);
        QCOMPARE(adjusted.skipped.size(), 1);
        QCOMPARE(adjusted.skipped[0].rule, Rule::Edges);
        QCOMPARE(adjusted.skipped[0].reason.code, Problem::Code::UnreachableBean);
    }

    void oneSettingCanMakeAnotherPossible()
    {
        const Level corridor = makeLevel("##### >...o #####");
        QCOMPARE(applySettings(corridor, {Goal::Classic}, quickScatter(1)).skipped.size(), 1);
        QCOMPARE(applySettings(corridor, {Goal::Classic, Edges::Wrap}, quickScatter(1)).changed,
                 QList({Rule::Goal, Rule::Edges}));
    }
};

BEANSNAKE_SUITE(QCoreApplication, LevelCheckTest)
#include "LevelCheckTest.moc"
