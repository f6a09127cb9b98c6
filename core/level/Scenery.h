#pragma once

#include <array>
#include <cstdint>

namespace beansnake {

enum class Scenery : std::uint8_t { Garden, Hedge, Beach, Temple, Snow, Cave, Summit, Stone };

inline constexpr std::array sceneryKeywords{"garden", "hedge", "beach",  "temple",
                                            "snow",   "cave",  "summit", "stone"};

} // namespace beansnake
