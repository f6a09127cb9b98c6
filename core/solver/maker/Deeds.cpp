#include "core/solver/maker/Deeds.h"

namespace beansnake {

namespace {

constexpr DeedSet doneIf(bool isDone, Deed deed)
{
    return isDone ? setOf(deed) : 0;
}

} // namespace

DeedWatch::DeedWatch(const Level &level, const PieceSpace &space)
    : m_level(level)
    , m_space(space)
    , m_plates(level.map.cellsWhere([](Tile tile) { return kindOf(tile) == TileKind::Plate; }))
    , m_partAt(level.map.size(), 0)
{
    DeedSet next = setOf(Deed::UseFirstPart);
    for (const Cell cell : level.map.cells()) {
        const Tile tile = level.map.at(cell);
        if (m_partAt.at(cell) != 0
            || !(has(tile, Trait::Bars) || isPortal(tile) || kindOf(tile) == TileKind::Box))
            continue;
        for (const Cell own : isPortal(tile) ? level.map.cellsOf(tile) : QList{cell})
            m_partAt.set(own, next);
        m_parts |= std::exchange(next, next << 1U);
    }
}

DeedSet DeedWatch::deedsOf(const PieceSpace::Position &from, const PieceSpace::Position &to)
{
    const Cell head = to.head();
    const Cell ahead = from.head() + offset(to.heading());
    DeedSet deeds =
        m_partAt.at(head) | m_partAt.at(ahead) | doneIf(from.hasSegment(head), Deed::FollowTail);
    if (to.beansLeft() < from.beansLeft()) {
        m_nearestBean = m_nearestBean.value_or(head);
        deeds |= doneIf(to.beansLeft() == 0 && head == m_nearestBean, Deed::EatNearestLast);
    } else if (from.hasKey(head)) {
        m_isKeyNearest = m_isKeyNearest || !m_nearestBean;
        deeds |= doneIf(!m_isKeyNearest && to.beansLeft() == m_space.beans().size(),
                        Deed::PassBeanForKey);
    }
    if (kindOf(m_level.map.at(head)) == TileKind::Gate)
        deeds |= deedsAtGate(from, head);
    return from.hasBox(head) ? deeds | deedsOfPush(head, to.heading()) : deeds;
}

DeedSet DeedWatch::deedsAtGate(const PieceSpace::Position &from, Cell gate) const
{
    const Tile tile = m_level.map.at(gate);
    const Cell plate = *std::ranges::find_if(
        m_plates, [&](Cell cell) { return arePartners(m_level.map.at(cell), tile); });
    if (from.hasBox(plate))
        return setOf(tile == tileOf(TileKind::Gate) ? Deed::HoldFirstGateByBox
                                                    : Deed::HoldSecondGateByBox);
    const std::optional<int> age = from.ageAt(plate);
    if (!age)
        return setOf(from.hasBox(gate) ? Deed::MeetBoxInGate : Deed::MeetTailInGate);
    const auto held =
        std::ranges::count_if(m_plates, [&](Cell cell) { return from.hasSegment(cell); });
    return doneIf(*age >= m_level.length, Deed::HoldGateByGrowth)
           | doneIf((plate - from.head()).manhattanLength() > *age, Deed::HoldGateThroughPortal)
           | doneIf(held > 1, Deed::HoldTwoPlates);
}

DeedSet DeedWatch::deedsOfPush(Cell box, Direction direction) const
{
    const Passage way = m_space.arena().passage(box, direction);
    if (way.portal)
        return setOf(Deed::PushThroughPortal) | m_partAt.at(*way.portal);
    const auto recedes = [&](Cell plate) {
        return (way.to - plate).manhattanLength() > (box - plate).manhattanLength();
    };
    return doneIf(std::ranges::all_of(m_plates, recedes), Deed::PushAwayFromPlates);
}

} // namespace beansnake
