#pragma once

#include "app/library/LevelChoice.h"
#include "app/store/Records.h"
#include "app/store/SavedGame.h"
#include "core/art/EarnedLooks.h"

#include <functional>

namespace beansnake {

/// What the play page says about a game besides its state.
struct Briefing
{
    LevelChoice choice;
    /// The rules that the player's settings changed, and those that they could not.
    QList<Rule> changed;
    QList<SkippedRule> skipped;
    std::optional<Race> race;
    /// Of a game of Classic.
    std::optional<Course> course;
    /// In a sprint: the player's best as the game begins, and which attempt this is.
    std::optional<Run> best;
    int attempt = 0;

    /// The run that this game is measured against, or null.
    const Run *rival() const { return race ? &race->run : best ? &*best : nullptr; }

    /// Stars are for a level's own goal and edges.
    bool earnsStars() const
    {
        return !choice.quickGame && !course && !changed.contains(Rule::Goal)
               && !changed.contains(Rule::Edges);
    }
};

/// How a game compares with earlier ones. All but the best score is for its result.
struct Standing
{
    /// In a puzzle, the fewest moves.
    int bestScore = 0;
    /// Its place in the high scores, or 0 if it has none.
    int place = 0;
    /// The score beats every earlier one, at whatever speed. In a sprint, the time does.
    bool isRecord = false;
    int stars = 0;
    /// Those stars have just earned it.
    std::optional<EarnedLook> look;
    /// It was the last level of its pack that had not been won.
    bool finishesPack = false;
    /// The days in a row, if the game was a daily puzzle.
    int streak = 0;
    /// The day does not count, for help or because its answer was seen.
    bool missesStreak = false;
    /// The name of its replay.
    QString filedAs;
    /// Another level follows.
    bool hasNext = false;
    /// Set if the player should be asked for a name.
    std::function<void(const QString &)> takeName;
};

} // namespace beansnake
