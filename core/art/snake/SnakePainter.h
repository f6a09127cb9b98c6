#pragma once

#include "core/art/Figures.h"
#include "core/art/snake/BodyPiece.h"

#include <QHash>
#include <QImage>

namespace beansnake {

/// Draws a snake one cell at a time. Each piece stays inside its cell and meets its neighbours on a
/// pixel boundary, so any part can be redrawn alone, whatever the snake's length. Pieces and heads
/// are drawn once and then copied, since the same few come round with every step.
class SnakePainter
{
public:
    /// The size is in device pixels, and so are the painter's units.
    SnakePainter(const Theme &theme, int cellSize);

    /// Where the body jumps, this also draws the stump that reaches into the neighbouring cell.
    void paintSegment(QPainter &painter, const SnakePose &pose, int number);
    void paintHead(QPainter &painter, const SnakePose &pose, Face face, bool throughPortal);
    /// For a snake that is not on a board.
    void paintWhole(QPainter &painter, const SnakePose &pose, Face face);

private:
    void paintRiftAt(QPainter &painter, Cell cell, Direction side);
    void paintPiece(QPainter &painter, const SnakePose &exactPose, Cell cell, BodyPiece piece);
    template <typename Paint>
    const QImage &sprite(quint64 key, int size, Paint paint);

    Theme m_theme;
    int m_cellSize;
    QHash<quint64, QImage> m_sprites;
    std::array<QImage, allDirections.size()> m_rifts;
    qsizetype m_spriteBytes = 0;
};

} // namespace beansnake
