#include "core/check/LevelCheck.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Variants.h"
#include "core/solver/maker/PuzzleMaker.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

class MakerTest : public QObject
{
    Q_OBJECT

private slots:
    void aPuzzleIsProvedLeanAndTricky_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<int>("mostCarelessWins");
        for (const auto &[recipe, most] : {std::pair("1-0", 100),
                                           {"1-1", 100},
                                           {"2-2", 50},
                                           {"2-3", 50},
                                           {"3-4", 20},
                                           {"3-5", 20},
                                           {"5-7", 5}})
            QTest::newRow(recipe) << recipe << most;
    }

    void aPuzzleIsProvedLeanAndTricky()
    {
        QFETCH(const QString, recipe);
        QFETCH(const int, mostCarelessWins);
        const Level level = *makePuzzle(*Recipe::fromText(recipe));
        QVERIFY(findProblems(level).isEmpty() && hasPieces(level.map));
        Budget budget(20'000'000, {});
        const Solution best = solveWithin(level, {}, budget);
        QVERIFY(best.verdict == Verdict::Optimal && isSolution(level, level.solution));
        QCOMPARE(level.solution.size(), best.moves.size());
        const Found<Cell> idle = findIdlePieces(level, best, budget);
        QVERIFY(idle.isComplete && idle.items.isEmpty());
        QCOMPARE_LE(countCarelessWins(level, 100, 100, budget), mostCarelessWins);
    }

    // A change to the solver can change the puzzles, and then two releases disagree about a day.
    void aDayGivesEveryoneTheSamePuzzle()
    {
        const Level level = *makePuzzle(Recipe::daily({2026, 12, 24}));
        QVERIFY(level == loadLevel(SOURCE_DIR "/tests/data/daily-2026-12-24.json")->level);
    }

    void theWeekGrowsHarder()
    {
        QList<int> week;
        for (QDate day(2026, 12, 21); week.size() < 7; day = day.addDays(1))
            week.append(Recipe::daily(day).difficulty);
        QVERIFY(std::ranges::is_sorted(week) && week.first() == 1 && week.last() == 5);
    }

    void recipesReadBackAndNonsenseDoesNot()
    {
        for (const Recipe &recipe : {Recipe::daily({2027, 2, 28}), Recipe{~std::uint64_t{0}, 5}})
            QVERIFY(Recipe::fromText(recipe.text()) == recipe);
        for (const char *text : {"", "6-1", "0-1", "3-", "3-x", "2027-02-30"})
            QVERIFY2(!Recipe::fromText(text), text);
    }

    void itCanBeCancelled()
    {
        QVERIFY(!makePuzzle({1, 5}, [] { return true; }));
    }
};

BEANSNAKE_SUITE(QCoreApplication, MakerTest)
#include "MakerTest.moc"
