#pragma once

#include "core/art/Theme.h"
#include "core/level/Level.h"

#include <QPainter>

namespace beansnake {

/// In pixels, on each side of the board.
int rimWidth(int cellSize);

/// The largest cell with which a board and its rim fit; 0 if there is none.
int fittingCellSize(QSize board, QSize pixels);

/// Draws what surrounds the board: stone where the edge stops a snake, and floor that fades away
/// where it wraps. The board's own area is left to be painted over.
void paintRim(QPainter &painter, const Theme &theme, const Map &map, Edges edges, int cellSize,
              const QRegion &exposedCells);

} // namespace beansnake
