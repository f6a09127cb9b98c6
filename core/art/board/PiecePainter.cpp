#include "core/art/board/PiecePainter.h"

#include "core/art/DevicePixels.h"
#include "core/art/board/Pieces.h"

namespace beansnake {

QImage PiecePainter::piece(Tile tile, qreal activity)
{
    constexpr int lastPhase = 12;
    const int phase = qRound(activity * lastPhase);
    return cached(tile, phase, [&](QPainter &painter) {
        paintPiece(painter, m_theme, tile, qreal(phase) / lastPhase);
    });
}

QImage PiecePainter::boxOn(Tile under)
{
    if (kindOf(under) != TileKind::Plate)
        return piece(tileOf(TileKind::Box));
    return cached(under, -1, [&](QPainter &painter) { paintBoxOnPlate(painter, m_theme, under); });
}

QImage PiecePainter::cached(Tile tile, int phase, const std::function<void(QPainter &)> &paint)
{
    QImage &image = m_images[{rowOf(tile).character, phase}];
    if (image.isNull()) {
        // Painted large and reduced, so that clipped edges are smooth too.
        const int size = m_cellSize * (m_cellSize <= 32 ? 3 : 2);
        image = figureImage(size, [&](QPainter &painter) {
                    const CellFrame frame(painter, {}, size);
                    paint(painter);
                }).scaled(m_cellSize, m_cellSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return image;
}

} // namespace beansnake
