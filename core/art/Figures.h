#pragma once

#include "core/art/Theme.h"
#include "core/level/Direction.h"

#include <QPainter>

namespace beansnake {

// The figures are drawn round the origin, in a CellFrame.

/// How far below a figure its shadow falls, in cells.
inline constexpr qreal shadowDrop = 0.07;

enum class Face : std::uint8_t { Calm, Hungry, Dazed };

/// Clockwise from heading right.
constexpr qreal degrees(Direction direction)
{
    return 90.0 * (static_cast<int>(direction) - 1);
}

/// A number on a disc.
void paintBadge(QPainter &painter, int number, const QColor &disc, const QColor &ink);
void paintBean(QPainter &painter, const Theme &theme);
void paintPortal(QPainter &painter, const Theme &theme, int number);
/// Half a cell long each way, and under one cell with the tongue that a hungry face shows.
void paintHead(QPainter &painter, const Theme &theme, qreal angle, Face face);
void paintCrash(QPainter &painter, const Theme &theme);
/// A small arrowhead.
void paintChevron(QPainter &painter, const QColor &colour, qreal angle);

/// The program's icon.
QImage emblem(const Theme &theme, int size);

} // namespace beansnake
