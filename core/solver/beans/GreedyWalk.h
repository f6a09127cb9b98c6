#pragma once

#include "core/solver/beans/BeanGraph.h"
#include "core/solver/search/Findings.h"

namespace beansnake {

/// Finds some win quickly on a map of any size: it goes to the nearest bean, and when it is stuck
/// takes back a random number of legs and tries others. It gives up when the budget does.
std::optional<Moves> walkGreedily(const BeanGraph &graph, Findings &findings, Random &random);

} // namespace beansnake
