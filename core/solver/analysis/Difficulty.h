#pragma once

#include "core/game/Game.h"
#include "core/solver/search/Budget.h"
#include "core/solver/search/Verdict.h"

namespace beansnake {

inline constexpr Range difficultyRange{1, 5};

/// How hard a level is, and why. A *slip* is a way to leave the given win without crashing: one
/// other move, or the way to another bean or key. It only counts as losing where that is proved.
struct Difficulty
{
    /// A loss is *quiet* if the snake can go on for this many moves after it.
    static constexpr int quietMoves = 12;
    /// Turns this far apart are no hurry.
    static constexpr int unhurriedMs = 200;
    static constexpr int pointsAGrade = 13;

    int grade = difficultyRange.min;
    /// What the grade is cut from; it tells levels of one grade apart.
    int points = 0;
    int par = 0;
    /// The doors, gates and portals that the win passes, and its runs of pushes.
    int pieceUses = 0;
    /// The win's moves at which the snake has a choice, and every other move loses.
    int forcedSteps = 0;
    /// The win's moves at which a slip begins that loses quietly.
    int quietLosses = 0;
    /// The shortest game found that is lost, and a quiet one if there is any. Empty if none is.
    Moves earliestLoss;

    bool isTimed = false;
    /// In a timed level, the time between the closest two turns of the least hurried win found.
    /// It is 0 if that is no hurry, or the level is not timed.
    int turnMs = 0;
    /// Whether every win has turns that close.
    bool isHurryProved = false;
    /// Where that win makes those turns.
    QList<Cell> cells;

    bool operator==(const Difficulty &) const = default;
};

int countPieceUses(Game game, const Moves &win);
/// What those facts come to, in a level with so many beans.
int pointsFor(const Difficulty &facts, int beans);

/// The solution must be a win. The effort is its own and always the same: the budget is charged
/// and can cancel it, but the budget's limit changes nothing.
Difficulty estimateDifficulty(const Level &level, const Solution &solution, Budget &budget);

} // namespace beansnake
