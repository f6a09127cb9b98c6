#pragma once

#include "core/level/Level.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// The fewest cells that it finds which give the map a round, if each wall among them becomes floor
/// and each floor a wall. The level must have no errors, and no round.
std::optional<QList<Cell>> findWallChanges(const Level &level, Budget &budget);

Map withWallsChanged(Map map, const QList<Cell> &cells);

} // namespace beansnake
