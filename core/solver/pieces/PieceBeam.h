#pragma once

#include "core/solver/pieces/PieceGuide.h"

namespace beansnake {

struct BeamShape
{
    int width = 1;
    /// Positions that are alike with this memory are visited once, which keeps the beam from
    /// milling about in front of a gate.
    int memory = 0;
};

/// Follows the best few real positions move by move, to a win of fewer moves than the limit.
std::optional<Moves> searchPieceBeam(const PieceSpace &space, PieceGuide &guide, BeamShape shape,
                                     int moveLimit, Budget &budget);

} // namespace beansnake
