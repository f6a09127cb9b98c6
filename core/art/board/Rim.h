#pragma once

#include "core/art/Theme.h"
#include "core/art/board/TilePainter.h"
#include "core/level/Level.h"

#include <QPainter>

namespace beansnake {

/// In pixels, on each side of the board.
int rimWidth(int cellSize);

/// The largest cell with which a board and its rim fit; 0 if there is none.
int fittingCellSize(QSize board, QSize pixels);

/// The map less its outer rows and columns of wall, for which the rim stands in.
QRect cellsWorthShowing(const Map &map);

/// Draws what surrounds the cells that are shown: wall where the edge stops a snake, and floor that
/// fades away where it wraps. Those cells are left to be painted over.
void paintRim(QPainter &painter, TilePainter &tiles, const Map &map, Edges edges, QRect shown,
              const QRegion &exposedCells);

} // namespace beansnake
