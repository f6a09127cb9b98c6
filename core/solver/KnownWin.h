#pragma once

#include "core/level/Level.h"
#include "core/solver/search/SolveOptions.h"

namespace beansnake {

/// What gives a level its par: its own solution if that wins, or else what a search finds. It has
/// no moves for a level that has an error or another goal than eating all.
Solution knownWin(const Level &level, SolveOptions options);

} // namespace beansnake
