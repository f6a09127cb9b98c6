#include "core/art/snake/SnakePose.h"

#include "core/art/Figures.h"

#include <cmath>
#include <numbers>

namespace beansnake {

namespace {

constexpr qreal tipOverhang = 0.42;
constexpr qreal taperLength = 2.5;
constexpr qreal tipRounding = 0.08;
constexpr qreal neckRounding = 0.3;
constexpr qreal burrowFunnel = 1.3;
constexpr qreal swellingHalfLength = 0.85;
/// Any more would not stay within the cell.
constexpr qreal greatestSwelling = 0.32;

qreal quarterCircle(qreal fraction)
{
    const qreal rest = 1 - std::clamp(fraction, 0.0, 1.0);
    return std::sqrt(1 - rest * rest);
}

QRect withNeighbours(Cell cell)
{
    return QRect(cell, cell).adjusted(-1, -1, 1, 1);
}

} // namespace

Segment SnakePose::segment(int number) const
{
    return number < snake->body.firstIndex() ? *vacated : snake->body.at(number);
}

bool SnakePose::jumpsAfter(int number) const
{
    if (number < first() || number >= last())
        return false;
    const Segment next = segment(number + 1);
    return segment(number).cell + offset(next.entered) != next.cell;
}

qreal SnakePose::tipDistance() const
{
    return first() + (vacated ? glide : 0) + sunk - tipOverhang;
}

qreal SnakePose::girth(qreal distance) const
{
    const qreal fromTip = distance - tipDistance();
    const qreal taper = std::min(taperLength, headDistance() + sunk - tipDistance());
    const qreal rest = 1 - std::clamp(fromTip / taper, 0.0, 1.0);
    qreal swelling = 0;
    for (const int number : swallowed) {
        const qreal across = std::min(1.0, std::abs(distance - number) / swellingHalfLength);
        const qreal gone = std::clamp((headDistance() - number) / swallowLength, 0.0, 1.0);
        swelling =
            std::max(swelling, (1 - gone * gone) * (1 + std::cos(std::numbers::pi * across)) / 2);
    }
    // The body is rounded off under the head too, so that no corner sticks out in a turn.
    return (1 + greatestSwelling * swelling) * (1 - 0.8 * rest * rest)
           * quarterCircle(fromTip / tipRounding)
           * quarterCircle((headDistance() - distance) / (sunk > 0 ? burrowFunnel : neckRounding));
}

QPointF SnakePose::headPosition() const
{
    return QPointF(snake->head()) - QPointF(offset(snake->heading())) * (1 - glide)
           + QPointF(offset(crashedTowards.value_or(snake->heading()))) * bump;
}

qreal SnakePose::headAngle() const
{
    const qreal angle = degrees(crashedTowards.value_or(snake->heading())) + shake;
    if (first() == last())
        return angle;
    const qreal turn = std::remainder(angle - degrees(segment(last() - 1).entered), 360.0);
    const qreal rest = 1 - std::min(1.0, glide / 0.7);
    return angle - turn * rest * rest;
}

QRegion SnakePose::movingCells() const
{
    QRegion cells;
    for (int number = std::max(first(), last() - 1); number <= last(); ++number)
        cells += withNeighbours(segment(number).cell);
    const auto addSegments = [&](int from, int to) {
        for (int number = std::max(first(), from); number <= std::min(last(), to); ++number) {
            const Cell cell = segment(number).cell;
            cells += jumpsAfter(number) || jumpsAfter(number - 1) ? withNeighbours(cell)
                                                                  : QRect(cell, cell);
        }
    };
    addSegments(first(), first() + 3);
    for (const int number : swallowed)
        addSegments(number - 1, number + 1);
    return cells;
}

} // namespace beansnake
