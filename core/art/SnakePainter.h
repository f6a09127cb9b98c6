#pragma once

#include "core/art/Figures.h"
#include "core/art/SnakePose.h"

#include <QImage>

namespace beansnake {

/// Draws a snake one cell at a time. Each piece stays inside its cell and meets its neighbours on a
/// pixel boundary, so any part can be redrawn alone, whatever the snake's length.
class SnakePainter
{
public:
    /// The size is in device pixels, and so are the painter's units.
    SnakePainter(const Theme &theme, int cellSize);

    /// Where the body jumps, this also draws the stump that reaches into the neighbouring cell.
    void paintSegment(QPainter &painter, const SnakePose &pose, int number);
    void paintHead(QPainter &painter, const SnakePose &pose, Face face, bool throughPortal) const;

    /// For a snake that is not on a board.
    void paintWhole(QPainter &painter, const SnakePose &pose, Face face);

private:
    /// The body within one cell; "from" and "to" are measured from the cell's middle.
    struct Piece
    {
        Direction in = Direction::Right;
        Direction out = Direction::Right;
        int number = 0;
        qreal from = -1;
        qreal to = 1;
    };

    void paintPiece(QPainter &painter, const SnakePose &pose, Cell cell, Piece piece) const;
    void paintBlocks(QPainter &painter, Piece piece, qreal from, qreal to, qreal girth) const;

    Theme m_theme;
    int m_cellSize;
    /// Pieces of full girth, by the ways in and out.
    std::array<std::array<QImage, 4>, 4> m_fullPieces;
};

} // namespace beansnake
