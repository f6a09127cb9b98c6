#include "core/solver/maker/Patience.h"

#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Errands.h"

#include <bit>

namespace beansnake {

namespace {

constexpr std::array patiences{0, 8, 80, 800};
constexpr int gamesForAMajority = 5;

using Words = std::vector<PieceSpace::Word>;

/// A few steps at random.
Words strayFrom(Words words, const PieceSpace &space, Random &random)
{
    Words next;
    for (int tries = 2 + random.below(12); tries > 0; --tries) {
        if (space.step({space, words}, allDirections[random.below(4)], PieceSpace::wholeBody, next)
            && !PieceSpace::Position(space, next).isWon())
            words.swap(next);
    }
    return words;
}

bool wins(const PieceSpace &space, int patience, Random &random, Budget &budget)
{
    std::vector<Words> choices{{space.start().words().begin(), space.start().words().end()}};
    for (bool hasJustFailed = false, hasEverFailed = false; !budget.isSpent();) {
        const bool triesOtherwise = hasJustFailed || (hasEverFailed && random.below(3) == 0);
        const Words from = triesOtherwise && random.below(2) == 0
                               ? strayFrom(choices.back(), space, random)
                               : choices.back();
        const std::vector<Errand> errands =
            findErrands(space, from, triesOtherwise ? 1 + random.below(4) : 1, random, budget);
        hasJustFailed = errands.empty();
        if (!hasJustFailed && PieceSpace::Position(space, errands.back().words).isWon())
            return true;
        if (!hasJustFailed) {
            choices.push_back(errands.back().words);
            continue;
        }
        if (--patience < 0)
            break;
        hasEverFailed = true;
        // Twice as far back half as often.
        const std::size_t back = std::size_t{2} << std::min(16, std::countr_zero(random.next()));
        choices.resize(choices.size() - std::min(back, choices.size() - 1));
    }
    return false;
}

} // namespace

int gradeByPatience(const Level &level, Budget &budget)
{
    Level eatAll = level;
    eatAll.goal = Goal::EatAll;
    NoBeans none;
    const Game game(eatAll, none);
    const PieceSpace space(game);
    Random random(1);
    int difficulty = difficultyRange.min;
    for (const int patience : patiences) {
        int won = 0;
        int lost = 0;
        while (std::max(won, lost) < gamesForAMajority) {
            const bool isWon = wins(space, patience, random, budget);
            // A game that was broken off says nothing.
            if (!isWon && budget.isSpent())
                break;
            ++(isWon ? won : lost);
        }
        if (lost <= won)
            break;
        ++difficulty;
    }
    return difficulty;
}

} // namespace beansnake
