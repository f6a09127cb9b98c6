#pragma once

#include "core/level/Direction.h"

#include <QPointF>

#include <algorithm>
#include <optional>

namespace beansnake {

/// Reads one direction at a time from a stick or a d-pad. It holds on to a direction until another
/// clearly outweighs it, so that a diagonal is no second turn.
class Tilt
{
public:
    /// Each axis runs from -1 to 1. Returns the direction if it is a new one.
    std::optional<Direction> moveTo(QPointF position)
    {
        constexpr qreal deadZone = 0.5;
        constexpr qreal letGo = 0.3;
        constexpr qreal clearly = 1.4;
        const auto along = [position](Direction way) {
            return QPointF::dotProduct(position, offset(way));
        };
        const Direction strongest = std::ranges::max(allDirections, {}, along);
        if (m_held && along(*m_held) < letGo)
            m_held.reset();
        if (along(strongest) < deadZone || (m_held && along(strongest) < clearly * along(*m_held)))
            return std::nullopt;
        return m_held = strongest;
    }

    std::optional<Direction> held() const { return m_held; }

private:
    std::optional<Direction> m_held;
};

} // namespace beansnake
