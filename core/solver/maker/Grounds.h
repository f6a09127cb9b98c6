#pragma once

#include "core/level/Map.h"
#include "core/level/Random.h"

namespace beansnake {

/// Paths round islands, with a few open squares and a wall all round, in at most that size. All the
/// floor is joined, and there is no dead end.
Map layOutGrounds(QSize largest, Random &random);

} // namespace beansnake
