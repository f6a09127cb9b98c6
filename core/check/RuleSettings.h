#pragma once

#include "core/check/Problem.h"
#include "core/level/Scatter.h"

#include <functional>

namespace beansnake {

/// The player's wishes for the rules. An empty one means "as the level says".
struct RuleSettings
{
    std::optional<Goal> goal;
    std::optional<Edges> edges;
    std::optional<int> speed;
    std::optional<int> speedUp;
    /// For the eat-all goal on a map without beans.
    int scatterCount = defaultScatterCount;

    bool operator==(const RuleSettings &) const = default;
};

enum class Rule : std::uint8_t { Goal, Edges, Speed, SpeedUp };

struct SkippedRule
{
    Rule rule = Rule::Goal;
    /// The error that the setting would have given the level.
    Problem reason;
};

struct AdjustedLevel
{
    Level level;
    QList<Rule> changed;
    QList<SkippedRule> skipped;
};

/// Puts that many beans on a level that has none.
using Scatterer = std::function<void(Level &level, int count)>;

/// Applies as many of the settings as give no error, to a copy of a level that has none.
AdjustedLevel applySettings(const Level &level, const RuleSettings &settings,
                            const Scatterer &scatter);

QList<Rule> rulesThatDiffer(const Level &first, const Level &second);

} // namespace beansnake
