#pragma once

#include "core/level/Map.h"
#include "core/level/Random.h"

namespace beansnake {

/// Puts the tile where a designer might: a door in a passage, a burrow in a nook, a plate near what
/// can press it. A start gets its own direction, and a portal its twin. Returns whether there was
/// such a place.
bool furnish(Map &map, Tile tile, Random &random);

/// Takes one thing off the map, and furnishes it anew.
bool moveSomething(Map &map, Random &random);

/// Digs out one cell of wall, or walls up one of floor.
bool reshape(Map &map, Random &random);

} // namespace beansnake
