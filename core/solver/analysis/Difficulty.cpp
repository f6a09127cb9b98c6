#include "core/solver/analysis/Difficulty.h"

#include "core/solver/analysis/Errands.h"

namespace beansnake {

namespace {

constexpr std::array patiences{0, 4, 25, 150};
constexpr int gamesForAMajority = 5;

bool wins(const PieceSpace &space, int patience, Random &random, Budget &budget)
{
    constexpr std::size_t choicesSeen = 3;
    const auto choicesAt = [&](PieceSpace::Words words) {
        std::vector<Errand> errands =
            findErrands(space, words, patience > 0 ? choicesSeen : 1, random, budget);
        std::ranges::reverse(errands);
        return errands;
    };
    std::vector<std::vector<Errand>> choices{choicesAt(space.start().words())};
    while (!choices.empty() && !budget.isSpent()) {
        if (choices.back().empty()) {
            choices.pop_back();
            if (--patience < 0)
                break;
            continue;
        }
        const Errand errand = std::move(choices.back().back());
        choices.back().pop_back();
        if (PieceSpace::Position(space, errand.words).isWon())
            return true;
        choices.push_back(choicesAt(errand.words));
    }
    return false;
}

/// A player who has tried all that they see starts again, while their patience lasts.
bool winsInTheEnd(const PieceSpace &space, int patience, Random &random, Budget &budget)
{
    const int attempts = 1 + patience / 25;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (wins(space, patience / attempts, random, budget))
            return true;
    }
    return false;
}

} // namespace

int estimateDifficulty(const Level &level, Budget &budget)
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
            const bool isWon = winsInTheEnd(space, patience, random, budget);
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
