#pragma once

#include "core/level/Map.h"
#include "core/level/Random.h"

namespace beansnake {

enum class Layout : std::uint8_t { Maze, Rooms, Pillars };

/// Floor with a wall round it.
Map walledMap(QSize size);

/// Walls and a start that faces a long clear run. All of the floor is connected, and there are no
/// dead ends. A map too small for the layout comes out as one room.
Map generateMap(Layout layout, QSize size, int corridorWidth, Random &random);

} // namespace beansnake
