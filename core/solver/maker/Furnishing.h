#pragma once

#include "core/level/Level.h"
#include "core/level/Random.h"

namespace beansnake {

/// The characters of what a puzzle in that scenery holds besides beans: a start, a burrow, and the
/// pieces that the adventure brings in there.
QByteArray kitFor(Scenery scenery, int difficulty, Random &random);

/// Puts the tile where a designer might: a door in a passage, a burrow in a nook. An arrow or a
/// start gets its own direction, and a portal its twin. Returns whether there was such a place.
bool furnish(Map &map, Tile tile, Random &random);

/// Takes one thing off the map, and furnishes it anew.
bool moveSomething(Map &map, Random &random);

} // namespace beansnake
