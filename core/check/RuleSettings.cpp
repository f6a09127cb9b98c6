#include "core/check/RuleSettings.h"

#include "core/check/LevelCheck.h"
#include "core/check/WinnableScatter.h"

namespace beansnake {

namespace {

Level withGoalAndEdges(Level level, Goal goal, Edges edges, int scatterCount, std::uint64_t seed)
{
    level.goal = goal;
    level.edges = edges;
    if (goal == Goal::EatAll && level.map.cellsOf(Tile::Bean).isEmpty()) {
        Random random(seed);
        scatterWinnably(level, scatterCount, quickScatterEffort, random);
    }
    return level;
}

// The two are tried together first, because either can mend an error that the other causes.
AdjustedLevel applyGoalAndEdges(const Level &level, const RuleSettings &settings,
                                std::uint64_t seed)
{
    const Goal goal = settings.goal.value_or(level.goal);
    const Edges edges = settings.edges.value_or(level.edges);
    AdjustedLevel result{level};
    std::optional<Problem> reason;
    for (const auto &[tryGoal, tryEdges] :
         {std::pair(goal, edges), {goal, level.edges}, {level.goal, edges}}) {
        if (tryGoal == level.goal && tryEdges == level.edges)
            continue;
        Level candidate = withGoalAndEdges(level, tryGoal, tryEdges, settings.scatterCount, seed);
        const QList<Problem> errors = findErrors(candidate);
        if (errors.isEmpty()) {
            result.level = std::move(candidate);
            break;
        }
        reason = reason.value_or(errors.first());
    }

    const auto report = [&](Rule rule, auto original, auto wanted, auto actual) {
        if (actual != wanted)
            result.skipped.append({rule, *reason});
        else if (actual != original)
            result.changed.append(rule);
    };
    report(Rule::Goal, level.goal, goal, result.level.goal);
    report(Rule::Edges, level.edges, edges, result.level.edges);
    if (!result.changed.isEmpty() && !isSolution(result.level, level.solution))
        result.level.solution.clear();
    return result;
}

} // namespace

AdjustedLevel applySettings(const Level &level, const RuleSettings &settings, std::uint64_t seed)
{
    AdjustedLevel result = applyGoalAndEdges(level, settings, seed);
    if (level.speed != stepByStep && settings.speed.value_or(level.speed) != level.speed) {
        result.level.speed = *settings.speed;
        result.changed.append(Rule::Speed);
    }
    if (result.level.speed != stepByStep
        && settings.speedUp.value_or(level.speedUp) != level.speedUp) {
        result.level.speedUp = *settings.speedUp;
        result.changed.append(Rule::SpeedUp);
    }
    return result;
}

} // namespace beansnake
