#pragma once

#include "app/library/LevelChoice.h"
#include "app/pages/common/Card.h"

namespace beansnake {

/// What the play page says about a game besides its state.
struct Briefing
{
    /// The last two are guests in a window, and Esc leaves them.
    enum class Purpose : std::uint8_t { Solo, PlayTest, Watch };

    LevelChoice choice;
    /// The rules that the player's settings changed, and those that they could not.
    QList<Rule> changed;
    QList<SkippedRule> skipped;
    Purpose purpose = Purpose::Solo;
    /// What to watch, if not the level's solution.
    std::optional<Replay> replay;

    /// Stars are for a level's own goal and edges.
    bool earnsStars() const
    {
        return !choice.quickGame && !changed.contains(Rule::Goal) && !changed.contains(Rule::Edges);
    }
};

/// How a game compares with earlier ones. All but the best score is for its result.
struct Standing
{
    int bestScore = 0;
    /// In the high scores, or 0.
    int place = 0;
    int stars = 0;
    bool wantsName = false;
};

} // namespace beansnake
