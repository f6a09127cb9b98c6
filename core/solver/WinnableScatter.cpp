#include "core/solver/WinnableScatter.h"

#include "core/check/LevelCheck.h"
#include "core/solver/Solver.h"
#include "core/solver/beans/LongPath.h"

namespace beansnake {

namespace {

struct Attempt
{
    Map map;
    int added = 0;
};

std::optional<Attempt> scatterAndCheck(Level level, int count, qint64 effort, Random &random)
{
    const int added = scatterBeans(level, count, random);
    if (!solve(level, {.budget = effort, .budgetOnceWon = 0}).isWin())
        return std::nullopt;
    return Attempt{level.map, added};
}

// Beans along a path that never meets itself can be eaten however much the snake grows.
Attempt scatterAlongPath(const Level &level, int count, qint64 effort, Random &random)
{
    if (!holdOn(level.map, BeanGraph::reliesOn))
        return {level.map};
    NoBeans noBeans;
    const Game game(level, noBeans);
    const BeanGraph graph(game);
    Budget budget(effort + 2LL * graph.nodeCount(), {});
    const LongPath path = findLongPath(graph, graph.nodeCount() - 1, budget, random);

    QList<Cell> cells;
    for (const int node : path.nodes) {
        const Cell cell = graph.cells[node];
        if (path.eatsEveryBean && game.arena().isOpen(cell))
            cells.append(cell);
    }
    Attempt attempt{level.map};
    attempt.added = placeBeans(attempt.map, cells, count, random);
    return attempt;
}

} // namespace

int scatterWinnably(Level &level, int count, qint64 effort, Random &random)
{
    Level trial = level;
    trial.goal = Goal::EatAll;
    const auto isOtherError = [](const Problem &error) {
        return error.code != Problem::Code::NoBeans;
    };
    if (count == 0 || std::ranges::any_of(findErrors(trial), isOtherError))
        return scatterBeans(level, count, random);

    // Each try has a cost that grows with the map, whatever its budget.
    const int tries = qint64{level.map.width()} * level.map.height() > effort / 2 ? 1 : 3;
    std::optional<Attempt> found;
    for (int attempt = 0; attempt < tries && !found; ++attempt)
        found = scatterAndCheck(trial, count, effort, random);
    if (!found)
        found = scatterAlongPath(trial, count, effort, random);
    for (int fewer = count / 2; fewer > found->added; fewer /= 2)
        found = scatterAndCheck(trial, fewer, effort, random).value_or(*found);

    if (found->added == 0 && !lacksBeans(level.map)
        && !solve(trial, {.budget = effort, .budgetOnceWon = 0}).isWin())
        return scatterBeans(level, count, random);
    level.map = found->map;
    return found->added;
}

Scatterer quickScatter(std::uint64_t seed)
{
    return [seed](Level &level, int count) {
        Random random(seed);
        scatterWinnably(level, count, quickScatterEffort, random);
    };
}

} // namespace beansnake
