#pragma once

#include "core/pilot/fill/Track.h"

#include <functional>

namespace beansnake {

/// Whether the snake lies on a cycle through the whole track, and has a bean to go for.
bool isSafeOn(const Track &track, const Situation &situation);

/// A path along the track to a bean, after which the body lies on a cycle through the whole track.
/// If it does so now, there always is one. Otherwise this is how a snake gets onto the track, and
/// the path is empty if no way is found. It is also empty after being told to stop.
Nodes searchTrack(const Track &track, const Situation &situation, Random &random,
                  const std::function<bool()> &shouldStop);

} // namespace beansnake
