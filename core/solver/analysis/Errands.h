#pragma once

#include "core/level/Random.h"
#include "core/solver/pieces/PieceSpace.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// A way to the next thing worth going to: a bean, a key, or the end of the game.
struct Errand
{
    Moves moves;
    /// The position after it.
    std::vector<PieceSpace::Word> words;
};

/// The nearest few, each to another cell and by a shortest way that does not crash, as a player
/// would see them who thinks no further. Luck decides between ways of one length. Two ways to one
/// place count as one if they leave the body alike with that memory; see PieceSpace.
std::vector<Errand> findErrands(const PieceSpace &space, PieceSpace::Words from, std::size_t most,
                                Random &random, Budget &budget, int memory = 0);

} // namespace beansnake
