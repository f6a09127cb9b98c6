#pragma once

#include "core/level/Direction.h"

#include <optional>

class QKeyEvent;

namespace beansnake {

/// The first four are in the order of Direction.
enum class GameKey : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Pause,
    Space,
    Enter,
    Escape,
    Restart,
    Hint,
    Undo,
    Watch,
    Faster,
    Slower,
    StartingSpeed
};

/// WASD and the digits go by their place on the keyboard, so that they work in any layout.
std::optional<GameKey> gameKeyOf(const QKeyEvent &event);

constexpr std::optional<Direction> directionOf(GameKey key)
{
    return key <= GameKey::Left ? std::optional(static_cast<Direction>(key)) : std::nullopt;
}

} // namespace beansnake
