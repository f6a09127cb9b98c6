#pragma once

#include <cstdint>
#include <vector>

namespace beansnake {

enum class Sound : std::uint8_t {
    Eat,
    Portal,
    Win,
    Crash,
    Key,
    Door,
    Plate,
    GateOpens,
    GateShuts,
    Box,
    Burrow,
    Bump,
    Gold,
    Sprout,
    Fanfare,
    Warp,
    Flip,
    Scurry,
    Firefly,
};

/// Mono samples from -1 to 1. The sounds are computed, so there are no recordings to ship.
std::vector<float> synthesise(Sound sound, int sampleRate, int semitonesUp = 0);

} // namespace beansnake
