#pragma once

#include "core/art/Sketch.h"

namespace beansnake {

// The outlines that all sceneries share, in a cell that runs from (0, 0) to (1, 1).

/// Which of a cell and its eight neighbours are walls.
struct Surroundings
{
    /// Row by row.
    unsigned bits = 0;

    static constexpr unsigned bitOf(int dx, int dy) { return 1U << (4 + dx + 3 * dy); }
    bool wall(int dx = 0, int dy = 0) const { return (bits & bitOf(dx, dy)) != 0; }
};

/// The outline of the walls, drawn in from the floor by so much on each side.
QPainterPath mass(Surroundings around, qreal side, qreal top, qreal bottom, qreal rounding);
/// In a way that repeats with every cell.
QPainterPath rippled(const QPainterPath &path, qreal height, int waves, qreal phase = 0);

void castShadow(QPainter &painter, Surroundings around, const QColor &colour, qreal rounding);
/// Stands a wall up: outline, front face, lit edge and top. Returns the top.
QPainterPath standUp(QPainter &painter, Surroundings around, const sketch::Tones &tones,
                     qreal rounding, qreal height);
/// Two courses of masonry on the front face, where there is one.
void paintCourses(QPainter &painter, Surroundings around, qreal top, int mortar);
/// The cell's share of the top of a wall that is built of blocks.
QRectF blockOf(Surroundings around);

} // namespace beansnake
