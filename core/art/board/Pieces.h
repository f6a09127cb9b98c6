#pragma once

#include "core/art/Theme.h"
#include "core/level/Tile.h"

#include <QPainter>

namespace beansnake {

// Drawn round the origin, in a CellFrame, and within the cell.

/// From 0, as the level begins, to 1: taken, open or pressed.
void paintPiece(QPainter &painter, const Theme &theme, Tile piece, qreal activity = 0);
void paintBoxOnPlate(QPainter &painter, const Theme &theme, Tile plate);

// The same for a blocky theme, in BlockyPieces.cpp.
void paintBlockyPiece(QPainter &painter, const Theme &theme, Tile piece, bool isActive);
void paintBlockyBoxOnPlate(QPainter &painter, const Theme &theme, Tile plate);

} // namespace beansnake
