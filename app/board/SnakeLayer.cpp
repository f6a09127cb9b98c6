#include "app/board/SnakeLayer.h"

#include "core/art/DevicePixels.h"

namespace beansnake {

SnakeLayer::SnakeLayer(const BoardState &state)
    : BoardLayer(state)
{
    for (const Snake &snake : state.game().snakes())
        m_painters.emplace_back(state.theme.forSnake(snake.index), state.cellSize);
}

void SnakeLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    const Game &game = board.game();
    painter.setClipRect(board.boardPixels());
    board.route.paintLine(painter, board.theme, board.cellSize, board.exposedCells.boundingRect());
    for (const Cell bean : board.route.beans) {
        const CellFrame frame(painter, bean, board.cellSize);
        paintBean(painter, board.theme);
    }
    for (const Snake &snake : game.snakes()) {
        paintSwallowedBean(painter, board.lastMoves[snake.index]);
        // It is off the board already, but the players should see what happened.
        if (game.isVersus() && !snake.isAlive() && game.stepsSinceCrash(snake) == 0)
            m_painters[snake.index].paintWhole(painter, board.pose(snake), Face::Dazed);
    }
    if (game.moves() == 0 && game.state() == GameState::Playing) {
        paintCoiled(painter);
        paintPortals(painter);
        return;
    }
    if (board.effects.dive() > 0 && board.glide >= 1) {
        paintDiving(painter, board.effects.dive());
        paintPortals(painter);
        return;
    }
    paintBodies(painter);
    // A face may reach over the rim, but not one that is leaving by a wrapping edge.
    if (game.state() != GameState::Playing && board.glide >= 1)
        painter.setClipRect(board.scenePixels());
    for (const Snake &snake : game.snakes()) {
        const SnakeStep &move = board.lastMoves[snake.index];
        const bool inPortal = board.glide < 1 && (move.passage.portal || move.bitten);
        if (snake.isAlive() || !game.isVersus())
            m_painters[snake.index].paintHead(painter, board.pose(snake), faceOf(snake), inPortal);
    }
    paintPortals(painter);
}

void SnakeLayer::paintCoiled(QPainter &painter) const
{
    const BoardState &board = state();
    for (const Snake &snake : board.game().snakes()) {
        const SnakePose pose = board.pose(snake);
        const Theme theme = board.theme.forSnake(snake.index);
        const CellFrame frame(painter, pose.headPosition(), board.cellSize);
        painter.rotate(pose.shake);
        if (snake.growthOwed > 0)
            paintStart(painter, theme, snake.heading(), board.cellSize);
        else
            paintHead(painter, theme, degrees(snake.heading()), Face::Hungry);
    }
}

void SnakeLayer::paintDiving(QPainter &painter, qreal progress)
{
    constexpr qreal headShare = 0.35;
    constexpr QPointF hole(0, 0.12);
    if (progress >= 1)
        return;
    const BoardState &board = state();
    const Snake &snake = board.game().player();
    SnakePose pose = board.pose(snake);
    pose.sunk = snake.length() * progress * progress;
    for (int number = pose.first(); number <= pose.last(); ++number)
        m_painters.front().paintSegment(painter, pose, number);

    if (const qreal depth = progress / headShare; depth < 1) {
        const CellFrame frame(painter, snake.head() + hole * depth, board.cellSize);
        painter.scale(1 - depth * depth, 1 - depth * depth);
        paintHead(painter, board.theme, pose.headAngle(), Face::Pleased);
    }
}

void SnakeLayer::paintBodies(QPainter &painter)
{
    const BoardState &board = state();
    const Game &game = board.game();
    for (const Snake &snake : game.snakes()) {
        if (const SnakePose pose = board.pose(snake); pose.vacated)
            m_painters[snake.index].paintSegment(painter, pose, pose.first());
    }
    // A segment can reach one cell beyond its own.
    QRegion nearby;
    for (const QRect cells : board.exposedCells)
        nearby += cells.adjusted(-1, -1, 1, 1) & game.level().map.rect();
    for (const QRect cells : nearby) {
        for (const Cell cell : CellRange(cells)) {
            if (const auto number = game.segmentAt(cell)) {
                const Snake &snake = game.snakeAt(cell);
                const SnakePose pose = board.pose(snake);
                const auto mirrored =
                    static_cast<int>(snake.body.firstIndex()) + pose.last() - *number;
                m_painters[snake.index].paintSegment(painter, pose,
                                                     pose.snake == &snake ? *number : mirrored);
            }
        }
    }
}

void SnakeLayer::paintSwallowedBean(QPainter &painter, const SnakeStep &move) const
{
    const BoardState &board = state();
    if (!move.ate || board.glide >= 1)
        return;
    const CellFrame frame(painter, move.passage.to, board.cellSize);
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

Face SnakeLayer::faceOf(const Snake &snake) const
{
    const BoardState &board = state();
    if (!snake.isAlive())
        return Face::Dazed;
    if (board.game().state() == GameState::Won
        && (!board.game().isVersus() || board.game().winner() == snake.index))
        return Face::Pleased;
    const bool smellsBean = board.game().beans().contains(snake.head() + offset(snake.heading()))
                            || (board.lastMoves[snake.index].ate && board.glide < 0.5);
    return smellsBean ? Face::Hungry : Face::Calm;
}

} // namespace beansnake
