#pragma once

#include "core/pilot/fill/Situation.h"

#include <functional>

namespace beansnake {

/// Plays on any map and with any body, but promises nothing.
///
/// It keeps a ring: the body, and a path from the head back to the tail over as many free cells as
/// it can find. On it the snake is safe until it is as long as the ring. It leaves the ring for a
/// shortest path to a bean if a good enough ring exists afterwards, and otherwise reshapes the free
/// part to pass over a bean. The longer it goes hungry, the more of the ring it will give up for
/// one, and in the end it takes a bean that it cannot survive.
class RingPilot
{
public:
    /// After this many moves without a bean it has tried all that it can.
    static int patience(const FloorGraph &floor, const Situation &situation);

    /// A path with no bean before its end. It is empty if every move crashes, or after being told
    /// to stop. `hunger` counts the moves since the last bean.
    Nodes plan(const FloorGraph &floor, const Situation &situation, int hunger, Random &random,
               const std::function<bool()> &shouldStop);

private:
    /// The last ring. It is used only if the body is found to lie on it.
    Nodes m_ring;
};

} // namespace beansnake
