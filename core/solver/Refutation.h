#pragma once

#include "core/solver/Puzzle.h"
#include "core/solver/Verdict.h"

namespace beansnake {

/// Looks for a simple reason why the beans cannot all be eaten, in time proportional to the map.
std::optional<Reason> refute(const Puzzle &puzzle);

/// Whether the snake, from its start, outgrows the free cells before its tail can leave one. A win
/// is then a path that visits no cell twice.
bool neverReusesCells(const Puzzle &puzzle);

} // namespace beansnake
