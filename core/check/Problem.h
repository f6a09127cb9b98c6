#pragma once

#include "core/level/Level.h"

namespace beansnake {

struct Problem
{
    /// Errors come first.
    enum class Code : std::uint8_t {
        NoStart,
        TooManyStarts,
        NoRoom,
        UnpairedPortal,
        NoBeans,
        UnreachableBean,
        PieceInClassic,
        UnreachableBurrow,
        BlockedStart,
        BlockedPortal,
        DeadEndBean,
        SealedFloor,
        ArrowLoop,
        LonePiece,
        StaleSolution,
        UnknownKey,
        ImportNote,
        FacingStarts,
        TightTurns,
        SealedStart,
    };

    Code code = Code::NoStart;
    QList<Cell> cells;
    /// The portal's number, the lone piece's character, the unknown key, the count of open cells,
    /// the milliseconds between two turns, or the import's own words.
    QString subject;

    /// An error stops the level from being played; the rest are warnings.
    bool isError() const { return code < Code::BlockedStart; }
    bool operator==(const Problem &) const = default;
};

/// The code as scripts see it, such as "no-start".
QString keyword(Problem::Code code);

/// A sentence in the user's language.
QString describe(const Problem &problem);
/// One a line.
QString describe(const QList<Problem> &problems);

} // namespace beansnake
