#pragma once

#include "core/level/Level.h"
#include "core/level/Random.h"

namespace beansnake {

inline constexpr Range scatterRange{1, 10'000};
inline constexpr int defaultScatterCount = 20;

/// Puts beans on some of the cells that are bare floor, and returns how many.
int placeBeans(Map &map, QList<Cell> cells, int count, Random &random);

/// Puts beans on bare open cells, as many as fit up to the count, and returns how many.
int scatterBeans(Level &level, int count, Random &random);

} // namespace beansnake
