#include "core/check/RuleSettings.h"

#include "core/check/LevelCheck.h"

namespace beansnake {

namespace {

Level withGoalAndEdges(Level level, Goal goal, Edges edges, int scatterCount,
                       const Scatterer &scatter)
{
    level.goal = goal;
    level.edges = edges;
    if (goal == Goal::EatAll && lacksBeans(level.map))
        scatter(level, scatterCount);
    return level;
}

// The two are tried together first, because either can mend an error that the other causes.
AdjustedLevel applyGoalAndEdges(const Level &level, const RuleSettings &settings,
                                const Scatterer &scatter)
{
    const Goal goal = settings.goal.value_or(level.goal);
    const Edges edges = settings.edges.value_or(level.edges);
    AdjustedLevel result{level};
    std::optional<Problem> reason;
    for (const auto &[tryGoal, tryEdges] :
         {std::pair(goal, edges), {goal, level.edges}, {level.goal, edges}}) {
        if (tryGoal == level.goal && tryEdges == level.edges)
            continue;
        Level candidate =
            withGoalAndEdges(level, tryGoal, tryEdges, settings.scatterCount, scatter);
        const QList<Problem> errors = findErrors(candidate);
        if (errors.isEmpty()) {
            result.level = std::move(candidate);
            break;
        }
        reason = reason.value_or(errors.first());
    }

    if (result.level.goal != goal)
        result.skipped.append({Rule::Goal, *reason});
    if (result.level.edges != edges)
        result.skipped.append({Rule::Edges, *reason});
    if (result.level != level && !isSolution(result.level, level.solution))
        result.level.solution.clear();
    return result;
}

} // namespace

AdjustedLevel applySettings(const Level &level, const RuleSettings &settings,
                            const Scatterer &scatter)
{
    AdjustedLevel result = applyGoalAndEdges(level, settings, scatter);
    if (level.speed != stepByStep)
        result.level.speed = settings.speed.value_or(level.speed);
    if (result.level.speed != stepByStep)
        result.level.speedUp = settings.speedUp.value_or(level.speedUp);
    result.changed = rulesThatDiffer(level, result.level);
    return result;
}

QList<Rule> rulesThatDiffer(const Level &first, const Level &second)
{
    QList<Rule> rules;
    for (const auto &[rule, differs] : {std::pair(Rule::Goal, first.goal != second.goal),
                                        {Rule::Edges, first.edges != second.edges},
                                        {Rule::Speed, first.speed != second.speed},
                                        {Rule::SpeedUp, first.speedUp != second.speedUp}}) {
        if (differs)
            rules.append(rule);
    }
    return rules;
}

} // namespace beansnake
