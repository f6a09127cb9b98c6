#pragma once

#include "core/art/Theme.h"
#include "core/art/snake/SnakePose.h"

class QPainter;

namespace beansnake {

/// The body within one cell; "from" and "to" are measured from the cell's middle.
struct BodyPiece
{
    Direction in = Direction::Right;
    Direction out = Direction::Right;
    int number = 0;
    qreal from = -1;
    qreal to = 1;
};

/// In a CellFrame. It reaches a little beyond the cell, which the caller must cut off.
void paintBodyPiece(QPainter &painter, const Theme &theme, const SnakePose &pose, BodyPiece piece);

} // namespace beansnake
