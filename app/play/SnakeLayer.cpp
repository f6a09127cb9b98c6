#include "app/play/SnakeLayer.h"

#include "core/art/DevicePixels.h"

namespace beansnake {

SnakeLayer::SnakeLayer(const BoardState &state)
    : BoardLayer(state)
    , m_painter(state.theme, state.cellSize)
{
}

void SnakeLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    const SnakePose pose = board.pose();
    painter.setClipRect(board.boardPixels());
    board.route.paintLine(painter, board.theme, board.cellSize, board.exposedCells.boundingRect());
    for (const Cell bean : board.route.beans) {
        const CellFrame frame(painter, bean, board.cellSize);
        paintBean(painter, board.theme);
    }
    paintSwallowedBean(painter);

    // A segment can reach one cell beyond its own.
    QRegion nearby;
    for (const QRect cells : board.exposedCells)
        nearby += cells.adjusted(-1, -1, 1, 1) & board.game().level().map.rect();
    if (pose.vacated)
        m_painter.paintSegment(painter, pose, pose.first());
    for (const QRect cells : nearby) {
        for (const Cell cell : CellRange(cells)) {
            if (const auto number = board.game().segmentAt(cell))
                m_painter.paintSegment(painter, pose, *number);
        }
    }
    m_painter.paintHead(painter, pose, face(), board.glide < 1 && board.lastMove.passage.portal);
    paintPortals(painter);
}

void SnakeLayer::paintSwallowedBean(QPainter &painter) const
{
    const BoardState &board = state();
    if (!board.lastMove.ate || board.glide >= 1)
        return;
    const CellFrame frame(painter, board.lastMove.passage.to, board.cellSize);
    const qreal scale = 1 - board.glide * board.glide;
    painter.scale(scale, scale);
    paintBean(painter, board.theme);
}

void SnakeLayer::paintPortals(QPainter &painter)
{
    const BoardState &board = state();
    for (int number = 1; number <= maxPortalPairs; ++number) {
        for (const Cell cell : board.game().arena().portals(number)) {
            QImage &image = m_portals[number];
            if (image.isNull()) {
                image = figureImage(board.cellSize, [&](QPainter &canvas) {
                    const CellFrame frame(canvas, {}, board.cellSize);
                    paintPortal(canvas, board.theme, number);
                });
            }
            painter.drawImage(cell * board.cellSize, image);
        }
    }
}

Face SnakeLayer::face() const
{
    const Game &game = state().game();
    if (game.state() == GameState::Crashed)
        return Face::Dazed;
    const Cell head = game.player().head();
    const Cell ahead = head + offset(game.player().heading());
    const bool smellsBean =
        game.beans().contains(ahead) || (state().lastMove.ate && state().glide < 0.5);
    return game.moves() == 0 || smellsBean ? Face::Hungry : Face::Calm;
}

} // namespace beansnake
