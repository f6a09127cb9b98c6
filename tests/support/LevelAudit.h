#pragma once

#include "core/level/Level.h"
#include "core/solver/search/Budget.h"
#include "core/solver/search/Verdict.h"

namespace beansnake {

/// The characters of those kinds of piece, portals included, that are not proved to change the
/// fewest moves that win, and "~" if the same goes for wrapping edges.
QString findNeedlessKinds(const Level &level, const Solution &solution, Budget &budget);

/// A win in which no two key presses come within 200 ms at the level's speed. A turn that an arrow
/// makes needs no key.
std::optional<Moves> findGentleWin(const Level &level, Budget &budget);

/// The least time between two key presses of a win.
int shortestReactionMs(const Level &level, const Moves &moves);

inline constexpr int gentleMs = 200;
/// For all that is asked of one level, so that the tests stay quick.
inline constexpr qint64 auditBudget = 5'000'000;

} // namespace beansnake
