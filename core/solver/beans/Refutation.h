#pragma once

#include "core/solver/beans/BeanGraph.h"
#include "core/solver/search/Verdict.h"

namespace beansnake {

/// Looks for a simple reason why the beans cannot all be eaten, in time proportional to the map.
std::optional<Reason> refute(const BeanGraph &graph);

/// Whether the snake, from its start, outgrows the free cells before its tail can leave one. A win
/// is then a path that visits no cell twice.
bool neverReusesCells(const BeanGraph &graph);

} // namespace beansnake
