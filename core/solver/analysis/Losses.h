#pragma once

#include "core/solver/analysis/Variants.h"

namespace beansnake {

/// The floor to which a box can be pushed, and from which no pushes bring it onto a plate or into a
/// gate. Empty if the level has no plate.
QList<Cell> findDeadCells(const Level &level);

/// For moves that do not end the game, and after which no win is left: the fewest of them after
/// which that is proved.
int findLostAt(const Level &level, const Moves &moves, Budget &budget);

/// Short games that are proved lost by their last move, shortest first. It follows every shortest
/// way to the first few deeds (a bean, a key, a push, a run of arrows), and shows what it has
/// whenever there is another. They are complete if all of those were decided.
Found<Moves> findTraps(const Level &level, Budget &budget,
                       const std::function<void(const QList<Moves> &)> &show = {});

/// The eat-all game after those moves, or as far as it lasts.
Game gameAfter(Level level, const Moves &moves);

} // namespace beansnake
