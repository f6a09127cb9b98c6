#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/level/Generators.h"
#include "core/level/Scatter.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Orders.h"
#include "editor/panels/Questions.h"
#include "tests/bench/Percentile.h"
#include "tests/support/TestLevels.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cmath>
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

/// How often twenty orders are listed or the list is proved whole, with three to twelve beans.
void measureOrders(const char *name, std::optional<int> growth)
{
    constexpr int levels = 100;
    Random random(2);
    QList<double> times;
    int answered = 0;
    while (times.size() < levels) {
        Level level = anyPuzzle(random);
        level.growth = growth.value_or(level.growth);
        for (const Cell bean : level.map.cellsOf(Tile::Bean))
            level.map.set(bean, Tile::Floor);
        scatterBeans(level, 3 + random.below(10), random);
        const Solution solution = solve(level, {.budget = 300'000, .blamesPieces = false});
        if (!solution.isWin())
            continue;
        QElapsedTimer timer;
        timer.start();
        Budget budget(defaultBudget, {});
        const Found<Moves> orders = findOrders(level, solution, 20, budget);
        times.append(static_cast<double>(timer.elapsed()));
        answered += orders.isComplete || orders.items.size() == 20 ? 1 : 0;
    }
    std::printf("orders, %s: %d of %d answered, median %.0f ms, slowest %.0f ms\n", name, answered,
                levels, percentile(times, 50), std::ranges::max(times));
}

/// Spearman's, between the values and their places in the list.
double correlationWithOrder(const QList<int> &values)
{
    const double middle = static_cast<double>(values.size() - 1) / 2;
    double both = 0;
    double ranks = 0;
    double places = 0;
    for (int place = 0; place < values.size(); ++place) {
        const auto lower =
            std::ranges::count_if(values, [&](int other) { return other < values[place]; });
        const double rank =
            static_cast<double>(2 * lower + values.count(values[place]) - 1) / 2 - middle;
        both += rank * (place - middle);
        ranks += rank * rank;
        places += (place - middle) * (place - middle);
    }
    return both / std::sqrt(ranks * places);
}

void measureDifficulty()
{
    constexpr int worlds = 6;
    QList<int> pars;
    QList<int> grades;
    QList<double> times;
    for (const LevelPack &pack : builtinPacks().mid(1, worlds)) {
        for (const LevelSource &source : pack.levels) {
            const Level level = loadLevel(source)->level;
            if (level.speed != stepByStep)
                continue;
            QElapsedTimer timer;
            timer.start();
            Budget budget(defaultBudget, {});
            grades.append(
                estimateDifficulty(level, {Verdict::Optimal, level.solution}, budget).grade);
            times.append(static_cast<double>(timer.elapsed()));
            pars.append(static_cast<int>(level.solution.size()));
        }
    }
    std::printf("the adventure's order: grade %.2f, par %.2f, slowest %.0f ms\n",
                correlationWithOrder(grades), correlationWithOrder(pars), std::ranges::max(times));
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
    measureOrders("growth 2 to 6", {});
    measureOrders("growth 100", 100);
    measureDifficulty();
    return 0;
}
