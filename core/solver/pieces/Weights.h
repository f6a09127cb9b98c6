#pragma once

#include "core/solver/pieces/PieceSpace.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// A box that could hold a pair's gates open for good. It is a guide and proves nothing: only walls
/// and arrows are in the box's way, and the snake is taken to get behind it.
struct Weight
{
    static constexpr int tooFar = 100;

    Cell box;
    Cell plate;
    /// From each cell to any of the pair's plates.
    Grid<int> pushes;
};

/// For each pair of plates, the box that takes the fewest pushes, if any can get there.
std::vector<Weight> findWeights(const PieceSpace &space, Budget &budget);

} // namespace beansnake
