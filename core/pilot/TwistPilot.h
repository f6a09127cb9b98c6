#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// Plans a classic game whose twists rule out the other methods, with no guarantee. It plays chases
/// of the beans on copies of the game, and takes the first that leaves the snake a way on. If
/// none does, it passes a move, unless it is desperate. Empty means that it was told to stop.
Moves planByTrial(const Game &game, bool isDesperate, const std::function<bool()> &shouldStop);

} // namespace beansnake
