#pragma once

#include "core/solver/pieces/PieceSpace.h"
#include "core/solver/search/Findings.h"

namespace beansnake {

struct BeamShape
{
    int width = 1;
    /// Positions that are alike with this memory are visited once, which keeps the beam from
    /// milling about in front of a gate.
    int memory = 0;
};

/// Lower is better. Nothing if it cannot win in fewer than that many more moves.
using BeamRank = std::function<std::optional<qint64>(const PieceSpace::Position &, int moveLimit)>;

/// Follows the best few real positions move by move, for the present slice of the budget. It offers
/// a shorter win, or else the way on which it ate most.
void searchPieceBeam(const PieceSpace &space, const BeamRank &rankOf, BeamShape shape,
                     Findings &findings);

} // namespace beansnake
