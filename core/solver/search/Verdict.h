#pragma once

#include "core/check/Problem.h"

namespace beansnake {

enum class Verdict : std::uint8_t { Optimal, Winnable, Unwinnable, Unknown };

/// Why a level cannot be won, or why that is not known.
struct Reason
{
    enum class Code : std::uint8_t {
        LevelError,
        NoWayToTurn,
        DeadEnds,
        NoRoomToGrow,
        Colours,
        EveryRouteFails,
        KeyBehindDoor,
        PlateBehindGate,
        NeverOpens,
        PieceInTheWay,
        PiecesTogether,
        BudgetSpent
    };

    Code code = Code::BudgetSpent;
    QList<Cell> cells;
    /// For LevelError.
    Problem error;
    /// For NeverOpens, and one of the kind for PieceInTheWay.
    Tile piece = Tile::Floor;
    /// For NoRoomToGrow and EveryRouteFails: the cells are the doors of dens.
    bool blamesDens = false;
};

struct Solution
{
    Verdict verdict = Verdict::Unknown;
    /// The shortest win found, and a count of moves that no win can beat.
    Moves moves;
    int lowerBound = 0;
    Reason reason;
    qint64 states = 0;
    /// For Unknown: the moves that ate most beans, without a crash, and how many they ate. The
    /// reason's cells are the beans that they left. Empty if the search ate none.
    Moves attempt;
    int beansEaten = 0;

    bool isWin() const { return verdict == Verdict::Optimal || verdict == Verdict::Winnable; }
};

QString keyword(Verdict verdict);
/// For a level's error, that problem's own code.
QString keyword(const Reason &reason);

/// In the user's language: the answer to "Can it be won?", and what there is to add.
QString headline(const Solution &solution);
QString details(const Solution &solution);

} // namespace beansnake
