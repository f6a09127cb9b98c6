#pragma once

#include "core/pilot/fill/Track.h"

#include <functional>

namespace beansnake {

/// Whether to look for a way onto the track for a snake that is not safely on it.
enum class Boarding : std::uint8_t { Never, IfPossible };

/// A path to a bean, after which the body lies on a cycle through the whole track. If it does so
/// now there always is such a path; otherwise the result may be empty. Being told to stop only
/// makes the search less thorough.
Nodes searchTrack(const Track &track, const Situation &situation, Boarding boarding, Random &random,
                  const std::function<bool()> &shouldStop);

} // namespace beansnake
