#include "core/check/LevelCheck.h"
#include "core/level/Generators.h"
#include "core/level/Scatter.h"
#include "editor/panels/Questions.h"
#include "tests/bench/Percentile.h"
#include "tests/support/TestLevels.h"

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

int main()
{
    using enum Questions::Question;
    Random random(1);
    QMap<Questions::Question, QList<double>> times;
    QMap<Questions::Question, int> cutShort;
    while (times[Harder].size() < 30) {
        const Level level = anyPuzzle(random);
        const Solution solution = solve(level);
        if (solution.verdict == Verdict::Unknown)
            continue;
        for (const auto question :
             solution.isWin() ? QList{OtherWays, IdlePieces, Harder, Difficulty} : QList{WhyNot}) {
            QElapsedTimer timer;
            timer.start();
            Budget budget(Questions::budgetFor(question), {});
            Questions::answer(question, level, solution, budget);
            times[question].append(static_cast<double>(timer.elapsed()));
            cutShort[question] += budget.isSpent() ? 1 : 0;
        }
    }
    for (const auto &[question, ms] : times.asKeyValueRange())
        std::printf("%-12s %3lld levels, %2d spent the budget, median %.0f ms, slowest %.0f ms\n",
                    Questions::keyword(question), ms.size(), cutShort[question], percentile(ms, 50),
                    std::ranges::max(ms));
    return 0;
}
