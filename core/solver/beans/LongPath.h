#pragma once

#include "core/solver/beans/BeanGraph.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

struct LongPath
{
    /// Without the head's own.
    std::vector<int> nodes;
    Moves moves;
    bool eatsEveryBean = false;
};

/// Looks for a path from the head that takes in every bean and at least that many cells, and
/// touches neither itself nor the body. Such a path wins whatever the growth, and on a map full of
/// beans there is no other kind of win. It returns the best that it has when the budget ends.
LongPath findLongPath(const BeanGraph &graph, int leastNodes, Budget &budget, Random &random);

} // namespace beansnake
