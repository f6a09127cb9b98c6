#pragma once

#include "core/level/Generators.h"
#include "core/level/Level.h"

namespace beansnake {

enum class Template : std::uint8_t { Walled, OpenField, Maze, Rooms, Pillars, Puzzle, Arena };

inline constexpr QSize defaultMapSize{22, 16};

QSize usualSizeOf(Template kind);
Level levelFromTemplate(Template kind, QSize size, std::uint64_t seed = 0);

struct Generation
{
    Layout layout = Layout::Maze;
    int corridorWidth = 2;
    int beans = 12;
    std::uint64_t seed = 1;
};

/// The level with a new map of the same size. It may be called on any thread.
Level generated(Level level, const Generation &generation);

} // namespace beansnake
