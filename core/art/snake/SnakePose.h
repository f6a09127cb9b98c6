#pragma once

#include "core/game/Snake.h"

#include <QRegion>
#include <QVarLengthArray>

namespace beansnake {

/// A snake on its way from the position before a step to the one after it.
///
/// The picture trails the rules: when the head is seen to arrive in a cell, the next step is due.
/// So a turn always happens in the cell that the player saw the head enter.
///
/// Distances along the body are in cells, and segment n lies from n - 0.5 to n + 0.5.
struct SnakePose
{
    const Snake *snake = nullptr;
    /// The segment that the tail is leaving.
    std::optional<Segment> vacated;
    /// From 0 just after the step to 1 at rest.
    qreal glide = 1;
    /// The way that it ran into something, which the rules do not count as its heading.
    std::optional<Direction> crashedTowards;

    /// The segments, near the head, where it has swallowed a bean.
    QVarLengthArray<int, 8> swallowed;
    /// How far the head is pressed the way that it crashed.
    qreal bump = 0;
    /// How far it is turned aside, in degrees.
    qreal shake = 0;
    /// How much of its length has gone down the burrow that the head is on.
    qreal sunk = 0;

    /// How far down the body a swallowed bean shows.
    static constexpr int swallowLength = 5;

    int first() const { return static_cast<int>(snake->body.firstIndex()) - (vacated ? 1 : 0); }
    int last() const { return static_cast<int>(snake->body.lastIndex()); }
    Segment segment(int number) const;
    /// Whether the body goes through a portal or round an edge between this segment and the next.
    bool jumpsAfter(int number) const;

    qreal headDistance() const { return last() - 1 + glide; }
    qreal tipDistance() const;
    /// From 0 at the tail's tip to 1 for the full body, and more over a swallowed bean.
    qreal girth(qreal distance) const;

    /// In cells, on the way into the head's own.
    QPointF headPosition() const;
    qreal headAngle() const;

    /// The cells whose picture depends on the glide.
    QRegion movingCells() const;
};

} // namespace beansnake
