#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/level/Generators.h"
#include "core/level/Scatter.h"
#include "editor/panels/Questions.h"
#include "tests/bench/Percentile.h"
#include "tests/support/TestLevels.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace beansnake;

namespace {

/// 13x9, with five to nine beans, and pieces in half of them.
Level anyPuzzle(Random &random)
{
    for (;;) {
        Level level{
            {.map = walledMap({13, 9}), .goal = Goal::EatAll, .growth = 2 + random.below(5)}};
        QList<Cell> floor = level.map.cellsOf(Tile::Floor);
        random.shuffle(floor);
        level.map.set(floor.takeLast(), Tile::StartRight);
        for (const Cell cell : floor.first(10 + random.below(12)))
            level.map.set(cell, Tile::Wall);
        addPieces(level, random.below(2) * 4, random);
        scatterBeans(level, 5 + random.below(5), random);
        if (findErrors(level).isEmpty())
            return level;
    }
}

} // namespace

/// With an argument, on the built-in step-by-step puzzles. Otherwise on random ones.
int main(int argc, char **argv)
{
    using enum Questions::Question;
    const QCoreApplication application(argc, argv);
    QMap<Questions::Question, QList<double>> times;
    QMap<Questions::Question, double> longestWait;
    QMap<Questions::Question, int> cutShort;
    const auto askAll = [&](const Level &level) {
        const Solution solution = solve(level, {.knownWin = level.solution});
        if (solution.verdict == Verdict::Unknown)
            return;
        for (const auto question :
             solution.isWin() ? QList{Story, Needed, First, Lost, OtherWays, Difficulty, Harder}
                              : QList{WhyNot}) {
            QElapsedTimer timer;
            timer.start();
            std::optional<qint64> firstSight;
            Budget budget(Questions::budgetFor(question), {});
            Questions::answer(question, level, solution, budget, [&](const Reply &) {
                firstSight = firstSight.value_or(timer.elapsed());
            });
            times[question].append(static_cast<double>(timer.elapsed()));
            longestWait[question] = std::max(
                longestWait[question], static_cast<double>(firstSight.value_or(timer.elapsed())));
            cutShort[question] += budget.isSpent() ? 1 : 0;
        }
    };
    for (Random random(1); argc == 1 && times[Harder].size() < 30;)
        askAll(anyPuzzle(random));
    for (const LevelPack &pack : argc > 1 ? builtinPacks() : QList<LevelPack>()) {
        for (const LevelSource &source : pack.levels) {
            if (const Level level = loadLevel(source)->level;
                level.goal == Goal::EatAll && level.speed == 0)
                askAll(level);
        }
    }
    for (const auto &[question, ms] : times.asKeyValueRange())
        std::printf(
            "%-12s %3lld levels, %2d spent the budget, median %.0f ms, slowest %.0f ms, longest wait for a first answer %.0f ms\n",
            Questions::keyword(question), ms.size(), cutShort[question], percentile(ms, 50),
            std::ranges::max(ms), longestWait[question]);
    return 0;
}
