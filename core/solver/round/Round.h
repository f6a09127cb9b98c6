#pragma once

#include "core/check/Problem.h"
#include "core/level/Arena.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// Whether a map has a *round*: a closed walk that passes through every open cell once. A snake
/// that follows one fills the board.
struct RoundAnswer
{
    enum class Code : std::uint8_t {
        Found,
        LevelError,
        OneWayIn,
        Colours,
        ForcedNeighbours,
        ShortLoop,
        Crowded,
        EveryRoundFails,
        BudgetSpent
    };

    Code code = Code::BudgetSpent;
    /// The round's, in order, or else those that show the reason.
    QList<Cell> cells;
    /// From the round's first cell.
    Moves moves;
    /// For LevelError.
    Problem error;
    /// The map is an empty board with two odd sides, which can be filled without a round.
    bool isOddRectangle = false;

    bool hasRound() const { return code == Code::Found; }
};

/// Whatever the level's goal. "None" is always proved.
RoundAnswer findRound(const Level &level, Budget &budget);
/// The same for a map without errors or pieces.
RoundAnswer findRound(const Arena &arena, Budget &budget);

/// "round", "no-round" or "unknown".
QString verdictKeyword(const RoundAnswer &answer);
QString reasonKeyword(const RoundAnswer &answer);
/// In the user's language: the answer to "Can it be filled?", and what there is to add.
QString headline(const RoundAnswer &answer);
QString details(const RoundAnswer &answer);

} // namespace beansnake
