#pragma once

#include "core/level/Random.h"
#include "core/solver/beans/Dens.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// One try at an opening: moves that empty and leave all the dens but those round the last, the
/// small ones first, and pass by other beans where they can.
std::optional<Moves> walkThroughDens(const BeanGraph &graph, const Dens &dens,
                                     const Dens::Den &last, Budget &budget, Random &random);

} // namespace beansnake
