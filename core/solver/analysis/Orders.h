#pragma once

#include "core/solver/analysis/Variants.h"

namespace beansnake {

/// Up to that many wins, no two of which eat the beans in the same order, the solution's first.
/// They are complete only if it is proved that no other order wins.
Found<Moves> findOrders(const Level &level, const Solution &solution, int most, Budget &budget);

/// The beans that those moves eat, in order.
QList<Cell> beanOrder(const Level &level, const Moves &moves);

} // namespace beansnake
