#include "app/board/CursorLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/Sketch.h"

namespace beansnake {

void CursorLayer::paintLayer(QPainter &painter)
{
    using namespace sketch;
    const BoardState &board = state();
    const qreal line = std::max(0.08 * board.cellSize, 2 * board.pixelRatio);
    // The outer walls are drawn as a thin rim, which the frame then follows.
    const QRect outer = board.shownCells.adjusted(-1, -1, 1, 1);
    const Cell cell(std::clamp(board.cursor->x(), outer.left(), outer.right()),
                    std::clamp(board.cursor->y(), outer.top(), outer.bottom()));
    const QRectF room = QRectF(board.scenePixels()).adjusted(line, line, -line, -line);
    const QPainterPath frame =
        block(QRectF(pixelsOf(cell, board.cellSize)) & room, board.theme.isBlocky ? 0 : 1.5 * line);
    const Local local(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    // Dark on light, so that it shows on any ground.
    stroke(painter, frame, board.theme.eye, 1.9 * line);
    stroke(painter, frame, board.theme.route, line);
}

} // namespace beansnake
