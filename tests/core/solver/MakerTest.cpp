#include "core/check/LevelCheck.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Needs.h"
#include "core/solver/maker/Census.h"
#include "core/solver/maker/Grounds.h"
#include "core/solver/maker/PuzzleMaker.h"
#include "core/solver/maker/Tricks.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

bool hasTrick(const Level &level, DeedSet deeds)
{
    Budget budget(1'000'000, {});
    const std::optional<Census> census =
        censusOf(level, budget, [](const Census &) { return true; });
    return census && (census->inEveryWin & deeds) == deeds;
}

} // namespace

class MakerTest : public QObject
{
    Q_OBJECT

private slots:
    void aPuzzleIsProvedLeanAndTricky_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<int>("mostCarelessWins");
        for (const auto &[recipe, most] : {std::pair("1-0", 100),
                                           {"1-2", 100},
                                           {"2-2", 50},
                                           {"2-3", 50},
                                           {"3-9", 20},
                                           {"3-17", 20},
                                           {"4-5", 20},
                                           {"5-3", 5}})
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

        const Recipe asked = *Recipe::fromText(recipe);
        QCOMPARE(estimateDifficulty(level, best, budget).grade, asked.difficulty);
        QCOMPARE(level.description, trickFor(asked).title);
        QCOMPARE(level.hint, trickFor(asked).hint);
        QVERIFY(hasTrick(level, trickFor(asked).deeds));
        QSet<int> kinds;
        for (const Need &need : findNeeds(level, best.moves, partsOf(level, false), budget)) {
            const TileKind kind = kindOf(level.map.at(need.cells.first()));
            QVERIFY(need.isProved);
            if (kind != TileKind::Key && kind != TileKind::Plate)
                kinds.insert(static_cast<int>(kind));
        }
        QCOMPARE_GE(kinds.size(), std::min(asked.difficulty - 2, 2));
    }

    void aTrickCountsOnlyIfNoWinDoesWithout()
    {
        const DeedSet waits = setOf(Deed::EatNearestLast);
        // The near bean lies in a blind alley, and then in a loop.
        QVERIFY(hasTrick(makeLevel("#o#### >....o ####..", R"("length": 2)"), waits));
        QVERIFY(!hasTrick(makeLevel(".o#### >....o ####..", R"("length": 2)"), waits));
    }

    // The maker relies on these to end in time.
    void everySampleHasItsTrick()
    {
        QSet<QString> titles;
        for (std::uint64_t seed = 0; !titles.contains(trickFor({seed, 5}).title); ++seed) {
            const Trick &trick = trickFor({seed, 5});
            titles.insert(trick.title);
            Level level;
            level.map = groundsOf(trick.sample.rows);
            level.goal = Goal::EatAll;
            level.speed = stepByStep;
            level.length = trick.sample.length;
            level.growth = trick.sample.growth;
            QVERIFY2(findProblems(level).isEmpty() && hasTrick(level, trick.deeds), trick.title);
        }
        QCOMPARE_GE(titles.size(), 8);
    }

    void noTrickComesTwiceInSevenDays()
    {
        for (QDate first(2026, 12, 1); first < QDate(2028, 1, 1); first = first.addDays(1)) {
            QSet<const Trick *> week;
            for (int day = 0; day < 7; ++day)
                week.insert(&trickFor(Recipe::daily(first.addDays(day))));
            QCOMPARE(week.size(), 7);
        }
    }

    // A change to the solver or the rating can change the puzzles, and then two releases disagree
    // about a day.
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
