#pragma once

#include "core/solver/beans/BeanSets.h"
#include "core/solver/beans/Guide.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// Moves a number of snakes forward together, keeping after each move those that the guide likes
/// best. Snakes that differ only in their bodies count for less, or a crowd of them would push out
/// the one that is not walking into a trap. It looks only for wins in fewer moves than the limit.
std::optional<Moves> searchBeam(const BeanGraph &graph, BeanSets &sets, Guide &guide, int width,
                                int moveLimit, Budget &budget, Random &random);

} // namespace beansnake
