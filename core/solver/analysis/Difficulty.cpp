#include "core/solver/analysis/Difficulty.h"

#include "core/solver/analysis/Slips.h"
#include "core/solver/analysis/WidestTurns.h"

namespace beansnake {

int countPieceUses(Game game, const Moves &win)
{
    NoBeans none;
    QSet<Cell> passed;
    int shoves = 0;
    bool wasPushing = false;
    for (const Direction direction : win) {
        const Move move = game.preview(direction);
        if (has(game.level().map.at(move.passage.to), Trait::Bars))
            passed.insert(move.passage.to);
        if (move.passage.portal)
            passed.insert(*move.passage.portal);
        shoves += move.boxTo && !wasPushing ? 1 : 0;
        wasPushing = move.boxTo.has_value();
        game.step(direction, none);
    }
    return shoves + static_cast<int>(passed.size());
}

// The length of the shortest win is the best single guide that is known, so it weighs most, up to
// where more moves are only more of the same. A move that eats takes no finding, and is left out.
// Each use of a piece is a part of the plan that has to be thought of. A loss that shows at once
// teaches the player, while a quiet one wastes a try, and more of it the earlier it comes. The
// weights are round numbers, and have not been compared with how people fare.
int pointsFor(const Difficulty &facts, int beans)
{
    const int walk = facts.par - beans;
    int points = std::min(walk, 60) / 2 + std::min(walk, 200) / 20;
    points += 3 * std::min(facts.pieceUses, 6) + std::min(facts.forcedSteps, 10);
    if (facts.quietLosses > 0) {
        const int lostIn = static_cast<int>(facts.earliestLoss.size());
        points += std::min(facts.quietLosses, 10) + std::max(0, 5 - 5 * lostIn / facts.par);
    }
    const int hurry = facts.turnMs > 0 ? Difficulty::unhurriedMs - facts.turnMs : 0;
    return points + hurry * hurry / (facts.isHurryProved ? 400 : 800);
}

Difficulty estimateDifficulty(const Level &level, const Solution &solution, Budget &budget)
{
    constexpr qint64 effort = 2'000'000;
    qint64 paid = 0;
    Budget own(effort, [&] {
        budget.spend(own.spent() - std::exchange(paid, own.spent()));
        // With states left, it can only have been cancelled.
        return budget.isSpent() && budget.left() > 0;
    });

    Level eatAll = level;
    eatAll.goal = Goal::EatAll;
    NoBeans none;
    const Game game(eatAll, none);
    WinSearch search(game, own);
    Difficulty difficulty{.par = static_cast<int>(solution.moves.size()),
                          .isTimed = level.speed != stepByStep};
    difficulty.pieceUses = countPieceUses(game, solution.moves);
    if (difficulty.isTimed) {
        const WidestTurns turns = findWidestTurns(game, solution.moves, Difficulty::unhurriedMs,
                                                  search, own.left() * 3 / 4);
        if (turns.ms < Difficulty::unhurriedMs) {
            difficulty.turnMs = turns.ms;
            difficulty.isHurryProved = turns.isProved;
            difficulty.cells = turns.cells;
        }
    }

    const Slips slips = trySlips(game, solution.moves, Difficulty::quietMoves, search, own);
    difficulty.forcedSteps = slips.forcedSteps;
    difficulty.quietLosses = slips.quietLosses;
    difficulty.earliestLoss = slips.earliestLoss;
    difficulty.points = pointsFor(difficulty, static_cast<int>(game.beans().cells().size()));
    difficulty.grade = std::clamp(difficulty.points / Difficulty::pointsAGrade, difficultyRange.min,
                                  difficultyRange.max);
    budget.spend(own.spent() - paid);
    return difficulty;
}

} // namespace beansnake
