#pragma once

#include "core/solver/pieces/PieceSpace.h"

namespace beansnake {

/// What one move can do that a trick is made of.
enum class Deed : std::uint8_t {
    EatNearestLast,
    /// Takes a key with no bean eaten, though a bean was nearer.
    PassBeanForKey,
    FollowTail,
    /// Enters a gate that a snake of the starting length would have let shut.
    HoldGateByGrowth,
    HoldGateThroughPortal,
    HoldTwoPlates,
    HoldFirstGateByBox,
    HoldSecondGateByBox,
    /// Enters a gate whose plate is bare.
    MeetTailInGate,
    MeetBoxInGate,
    PushAwayFromPlates,
    PushThroughPortal,
    /// From here on there is one for each door, gate, box and pair of portals.
    UseFirstPart,
};

using DeedSet = std::uint32_t;

template <typename... Deeds>
constexpr DeedSet setOf(Deeds... deeds)
{
    return ((DeedSet{1} << static_cast<int>(deeds)) | ...);
}

/// Tells the deeds of the moves in a level with one box at most, and one plate for each gate.
class DeedWatch
{
public:
    DeedWatch(const Level &level, const PieceSpace &space);

    /// The use of every door, gate, box and pair of portals.
    DeedSet parts() const { return m_parts; }
    /// It must be shown the moves breadth first, since it learns from them which bean is nearest.
    DeedSet deedsOf(const PieceSpace::Position &from, const PieceSpace::Position &to);

private:
    DeedSet deedsAtGate(const PieceSpace::Position &from, Cell gate) const;
    DeedSet deedsOfPush(Cell box, Direction direction) const;

    const Level &m_level;
    const PieceSpace &m_space;
    QList<Cell> m_plates;
    Grid<DeedSet> m_partAt;
    DeedSet m_parts = 0;
    std::optional<Cell> m_nearestBean;
    bool m_isKeyNearest = false;
};

} // namespace beansnake
