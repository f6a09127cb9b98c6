#pragma once

#include "core/level/Level.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// The maker's own measure of a level that can be won: one more than the number of simulated
/// players who mostly fail at it. Each goes for the nearest bean or key, and when stuck takes back
/// some choices and tries another bean or a detour. They differ in how often they will do that.
/// Any change to it changes the puzzle that a seed or a date gives.
int gradeByPatience(const Level &level, Budget &budget);

} // namespace beansnake
