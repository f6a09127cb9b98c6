#include "app/board/MarkLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/Sketch.h"

namespace beansnake {

namespace {

constexpr int arrowDistance = 2;

} // namespace

MarkLayer::MarkLayer(const BoardState &state)
    : BoardLayer(state)
{
    findNearestBean();
}

void MarkLayer::findNearestBean()
{
    const Game &game = state().game();
    m_nearestBean.reset();
    if (state().scrolls && !game.beans().isEmpty()) {
        m_nearestBean = std::ranges::min(game.beans().cells(), {}, [&](Cell bean) {
            return (bean - game.player().head()).manhattanLength();
        });
    }
}

QRect MarkLayer::arrowCells() const
{
    constexpr int reach = arrowDistance + 2;
    const Cell head = state().game().player().head();
    return state().scrolls ? QRect(head, head).adjusted(-reach, -reach, reach, reach) : QRect();
}

void MarkLayer::paintLayer(QPainter &painter)
{
    using Phase = GameModel::Phase;
    const Phase phase = state().model->phase();
    const Game &game = state().game();
    for (const Snake &snake : game.snakes()) {
        const bool waits = phase != Phase::Running || (state().hasHeadJumped && state().glide >= 1);
        if (snake.isAlive() && waits && phase != Phase::Finished)
            paintRing(painter, snake);
        else if (!snake.isAlive() && game.stepsSinceCrash(snake) < crashMarkSteps)
            paintCrashMark(painter, snake);
    }
    for (const Snake &snake : game.snakes()) {
        if (snake.nest)
            paintName(painter, snake, snake.nest->cell);
        else if (snake.isAlive() && phase != Phase::Running)
            paintName(painter, snake, snake.head());
    }
    paintHint(painter);
    if (m_nearestBean && game.player().isAlive())
        paintArrow(painter);
    painter.setClipRect(state().scenePixels());
    state().effects.paint(painter, state().theme, state().cellSize);
}

void MarkLayer::paintRing(QPainter &painter, const Snake &snake) const
{
    const BoardState &board = state();

    const CellFrame frame(painter, snake.head(), board.cellSize);
    painter.scale(scaleFor(18), scaleFor(18));
    QColor colour = board.theme.route;
    colour.setAlphaF(0.55F);
    painter.setPen(QPen(colour, 0.07));
    painter.drawEllipse(QPointF(), 0.95, 0.95);
    const Arena &arena = board.game().arena();
    const Direction heading = arena.headingAfter(snake.head(), snake.heading(), snake.heading());
    const Cell ahead = snake.head() + offset(heading);
    const Passage way = arena.passage(snake.head(), heading);
    if (!board.route.hops.isEmpty() || board.game().beans().contains(ahead)
        || arena.pieces().contains(ahead) || way.portal || way.obstacle != Obstacle::None)
        return;
    painter.translate(QPointF(offset(heading)) * 1.25);
    painter.scale(1.6, 1.6);
    paintChevron(painter, board.theme.route, degrees(heading));
}

void MarkLayer::paintName(QPainter &painter, const Snake &snake, Cell cell) const
{
    const BoardState &board = state();
    if (snake.index >= board.players.size())
        return;
    QFont font;
    font.setBold(true);
    // By the cells, but a small arena's are so large that the names would cover it.
    const qreal size = std::min(board.cellSize * 0.6, board.boardPixels().width() / 40.0);
    font.setPixelSize(qRound(std::max(size, 11.4 * board.pixelRatio)));
    const QFontMetricsF metrics(font);
    const QString name =
        metrics.elidedText(board.players[snake.index].name, Qt::ElideRight, metrics.height() * 7);
    QRectF tag(0, 0, metrics.horizontalAdvance(name) + metrics.height(), metrics.height() * 1.2);
    const QRect room = board.boardPixels();
    const qreal rise = board.cellSize * scaleFor(18) * 1.1 + tag.height() / 2;
    const QPointF head = (cell + QPointF(0.5, 0.5)) * board.cellSize;
    tag.moveCenter(head + QPointF(0, head.y() - rise - tag.height() < room.top() ? rise : -rise));
    tag.moveLeft(std::max<qreal>(room.left(), std::min(tag.left(), room.right() - tag.width())));
    const sketch::Local local(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    sketch::inked(painter, sketch::block(tag, board.theme.isBlocky ? 0 : tag.height() / 2),
                  board.theme.window, board.theme.forSnake(snake.index).snake.body,
                  metrics.height() / 8);
    painter.setFont(font);
    painter.setPen(board.theme.text);
    painter.drawText(tag, Qt::AlignCenter, name);
}

void MarkLayer::paintCrashMark(QPainter &painter, const Snake &snake) const
{
    // Small, and far enough from the head to leave its face clear, also on the rim.
    const BoardState &board = state();
    const qreal scale = 0.56 * scaleFor(22);
    const QPoint way = snake.crashCell - snake.head();
    const QPointF position = way.manhattanLength() == 1
                                 ? snake.head() + QPointF(way) * (0.52 + scale / 2)
                                 : QPointF(snake.crashCell);
    const CellFrame frame(painter, position, board.cellSize);
    painter.scale(scale, scale);
    paintCrash(painter, board.theme);
}

void MarkLayer::paintHint(QPainter &painter) const
{
    using namespace sketch;
    const BoardState &board = state();
    // Dark on light, so that it shows on any ground.
    const auto draw = [&](const QPainterPath &path) {
        stroke(painter, path, board.theme.eye, 0.17);
        stroke(painter, path, board.theme.route, 0.1);
    };
    for (const Cell cell : board.hinted) {
        const CellFrame frame(painter, cell, board.cellSize);
        draw(oval({}, 0.62));
    }
    if (board.hinted.size() > 1) {
        const QLineF way(board.hinted.first(), board.hinted.last());
        const CellFrame frame(painter, way.p1(), board.cellSize);
        painter.rotate(-way.angle());
        const qreal tip = std::max(0.75, way.length() - 0.62);
        QPainterPath arrow = line({{std::min(0.62, tip - 0.4), 0}, {tip, 0}});
        arrow.addPath(line({{tip - 0.2, -0.2}, {tip, 0}, {tip - 0.2, 0.2}}));
        draw(arrow);
    }
    if (board.pointsTheWay && !board.route.hops.isEmpty()) {
        const Route::Hop &first = board.route.hops.first();
        const CellFrame frame(painter, first.from, board.cellSize);
        painter.rotate(degrees(first.direction));
        QPainterPath arrow = line({{0.55, -0.16},
                                   {0.9, -0.16},
                                   {0.9, -0.38},
                                   {1.36, 0},
                                   {0.9, 0.38},
                                   {0.9, 0.16},
                                   {0.55, 0.16}});
        arrow.closeSubpath();
        inked(painter, arrow, board.theme.route, board.theme.eye, 0.06);
    }
}

void MarkLayer::paintArrow(QPainter &painter) const
{
    const BoardState &board = state();
    const QLineF way(board.pose(board.game().player()).headPosition(), *m_nearestBean);
    if (way.length() < 4 * arrowDistance)
        return;
    painter.setClipRect(board.scenePixels());
    const CellFrame frame(painter, way.pointAt(arrowDistance / way.length()), board.cellSize);
    painter.scale(3, 3);
    paintChevron(painter, board.theme.bean, -way.angle());
}

qreal MarkLayer::scaleFor(qreal pixels) const
{
    return std::max(1.0, pixels * state().pixelRatio / state().cellSize);
}

} // namespace beansnake
