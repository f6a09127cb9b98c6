#include "app/board/GhostLayer.h"

#include "core/art/DevicePixels.h"

#include <QPainter>

namespace beansnake {

GhostLayer::GhostLayer(const BoardState &state)
    : BoardLayer(state)
    , m_painter(state.theme.forSnake(1), state.cellSize)
{
}

// Through a picture, or it would be darker where its parts overlap.
void GhostLayer::paintLayer(QPainter &painter)
{
    constexpr qreal opacity = 0.45;
    const BoardState &board = state();
    painter.setOpacity(opacity);
    for (const QRect cells : board.exposedCells &board.shownCells) {
        const QRect pixels = pixelsOf(cells, board.cellSize);
        QImage picture(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        {
            QPainter canvas(&picture);
            canvas.translate(-pixels.topLeft());
            paintGhost(canvas, cells);
        }
        painter.drawImage(pixels.topLeft(), picture);
    }
}

void GhostLayer::paintGhost(QPainter &painter, QRect cells)
{
    const Game &game = state().ghost->game();
    const SnakePose pose = state().ghostPose();
    if (game.moves() == 0)
        return;
    if (pose.vacated)
        m_painter.paintSegment(painter, pose, pose.first());
    // A segment can reach one cell beyond its own.
    for (const Cell cell : CellRange(cells.adjusted(-1, -1, 1, 1) & game.level().map.rect())) {
        if (const auto number = game.segmentAt(cell))
            m_painter.paintSegment(painter, pose, *number);
    }
    const GameState end = game.state();
    m_painter.paintHead(painter, pose,
                        end == GameState::Won       ? Face::Pleased
                        : end == GameState::Crashed ? Face::Dazed
                                                    : Face::Calm,
                        false);
}

} // namespace beansnake
