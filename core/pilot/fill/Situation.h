#pragma once

#include "core/game/Game.h"
#include "core/game/Growth.h"
#include "core/pilot/fill/FloorGraph.h"

namespace beansnake {

/// All that the planners know of a game, which is what a player sees.
struct Situation
{
    static Situation of(const Game &game, const FloorGraph &floor);

    /// From the tail to the head.
    Nodes body;
    /// Where a reversal would lead, if anywhere.
    int behind = noNode;
    int growthOwed = 0;
    int growth = 0;
    /// Sorted.
    Nodes beans;
    bool nextBeanWins = false;
    bool fillingWins = false;

    int head() const { return body.back(); }
    int length() const { return static_cast<int>(body.size()); }
    int fullLength() const { return length() + growthOwed; }
    /// The first move with which the head may enter the cell of a segment, counted from the tail.
    int freeAt(int segment) const { return movesUntilFree(length() - 1 - segment, fullLength()); }
    bool hasBean(int node) const { return std::ranges::binary_search(beans, node); }

    /// Cuts a path after its first bean.
    Nodes upToBean(Nodes path) const;
    /// After a path with no bean before its end. New beans are not foreseen.
    Situation after(const Nodes &path) const;
};

} // namespace beansnake
