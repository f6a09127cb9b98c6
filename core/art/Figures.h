#pragma once

#include "core/art/Theme.h"
#include "core/level/Direction.h"

#include <QPainter>
#include <QPainterPath>

namespace beansnake {

// The figures are drawn round the origin, in a CellFrame.

/// How far below a figure its shadow falls, in cells.
inline constexpr qreal shadowDrop = 0.07;

enum class Face : std::uint8_t { Calm, Hungry, Dazed, Pleased };

/// Clockwise from heading right.
constexpr qreal degrees(Direction direction)
{
    return 90.0 * (static_cast<int>(direction) - 1);
}

/// A number on a disc.
void paintBadge(QPainter &painter, int number, const QColor &disc, const QColor &ink);
void paintBean(QPainter &painter, const Theme &theme);
/// With a ring that shows the share of its time that is left.
void paintGold(QPainter &painter, const Theme &theme, qreal timeLeft);
void paintPortal(QPainter &painter, const Theme &theme, int number);
/// Half a cell long each way, and under one cell with the tongue that a hungry face shows.
void paintHead(QPainter &painter, const Theme &theme, qreal angle, Face face);
/// A snake that has not moved yet: coiled, if the cell has enough pixels to show that.
void paintStart(QPainter &painter, const Theme &theme, Direction heading, int cellSize);
struct BodyShape
{
    qreal radius = 0.35;
    /// How far from the tip it has its full girth.
    qreal taper = 2.5;
    qreal markEvery = 1;
};

/// A body in any curve, from the tip of its tail.
void paintBodyAlong(QPainter &painter, const QPainterPath &spine, const SnakeLook &look,
                    BodyShape shape);
void paintCrash(QPainter &painter, const Theme &theme);
/// A small arrowhead.
void paintChevron(QPainter &painter, const QColor &colour, qreal angle);

/// The program's icon.
QImage emblem(const Theme &theme, int size);

} // namespace beansnake
