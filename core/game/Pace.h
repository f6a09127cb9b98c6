#pragma once

#include "core/level/Level.h"

namespace beansnake {

inline constexpr Range timedSpeedRange{1, speedRange.max};

/// The game time that one move takes at a speed.
constexpr int moveIntervalMs(int speed)
{
    constexpr std::array intervals{500, 250, 200, 170, 140, 110, 80, 65, 50, 35, 25};
    return intervals[speed];
}

inline constexpr int pointsPerBean = 10;

/// The bonus earned by having eaten that many beans at that game time.
constexpr int paceBonus(qint64 eaten, qint64 timeMs)
{
    return static_cast<int>(40'000 * eaten * eaten / (1'000 * eaten + timeMs));
}

} // namespace beansnake
