#pragma once

#include "core/pilot/fill/Track.h"

namespace beansnake {

/// Each node's successor on a cycle through the whole track that has the body on it, or nothing if
/// no spanning tree gives one. A snake that follows such a cycle cannot crash before it fills it,
/// however it grows.
///
/// Each move of the body sets one switch. The tree exists exactly if the crossings contain no loop
/// of blocks and the switches that may still be crossed join all blocks.
std::optional<Nodes> cycleThrough(const Track &track, const Nodes &body);

} // namespace beansnake
