#pragma once

#include "core/level/Map.h"
#include "core/level/Random.h"

namespace beansnake {

enum class Terrain : std::uint8_t { Chambers, Hall, Cavern, Rings };
inline constexpr int terrainCount = 4;

/// At least so many cells of floor, in a wall with room to spare. They are all joined, unless one
/// room is to lie apart for a portal to lead to.
Map layOutGrounds(Terrain terrain, int floor, bool hasRoomApart, Random &random);
/// Those rows, which are parted by spaces, in the middle of the same wall.
Map groundsOf(const QByteArray &rows);
/// Returns whether there was space for one.
bool addRoom(Map &map, Terrain terrain, Random &random);
/// Puts in a row or a column that carries on the floor at both its sides, if there is space.
bool stretch(Map &map, Random &random);

/// The directions in which there is anything but wall beside a cell, as bits.
unsigned waysFrom(const Map &map, Cell cell);
/// Walls up the dead ends that hold nothing.
void closeDeadEnds(Map &map);
/// With a wall one cell thick at each side.
Map cropped(const Map &map);

} // namespace beansnake
