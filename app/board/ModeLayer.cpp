#include "app/board/ModeLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/VersusFigures.h"

namespace beansnake {

QRegion ModeLayer::cellsChangedBy(const Step &step, const Game &game)
{
    using enum GameEvent::Kind;
    constexpr int manyCells = 30;
    if (step.changed.size() > manyCells
        || std::ranges::any_of(std::array{Warned, Closed, NestAppeared, CameBack},
                               [&](GameEvent::Kind kind) { return step.has(kind); }))
        return game.level().map.rect().marginsAdded(QMargins() + 1);
    // A wall shapes the floor round it, and a tail that was cut tapers anew.
    QRegion cells;
    for (const Cell cell : step.changed)
        cells += QRect(cell, cell).marginsAdded(QMargins() + 1);
    return cells;
}

void ModeLayer::paintLayer(QPainter &painter)
{
    constexpr qreal pickupScale = 1.25;
    const BoardState &board = state();
    painter.setClipRect(board.boardPixels());
    paintWarning(painter);
    for (const LyingPickup pickup : board.game().pickups()) {
        if (!board.exposedCells.intersects(
                QRect(pickup.cell, pickup.cell).marginsAdded(QMargins() + 1)))
            continue;
        const CellFrame frame(painter, pickup.cell, board.cellSize);
        painter.scale(pickupScale, pickupScale);
        paintPickup(painter, board.theme, pickup.kind);
    }
    for (const Snake &snake : board.game().snakes()) {
        if (snake.nest) {
            const CellFrame frame(painter, snake.nest->cell, board.cellSize);
            paintNest(painter, board.theme.forSnake(snake.index), snake.nest->entered);
        } else if (snake.power) {
            paintPower(painter, snake);
        }
    }
}

void ModeLayer::paintPower(QPainter &painter, const Snake &snake)
{
    constexpr int fadingMs = 1'200;
    const BoardState &board = state();
    const bool isFading = snake.power->untilMs - board.game().timeMs() < fadingMs;
    QImage &aura = m_auras[{snake.power->kind, isFading}];
    if (aura.isNull()) {
        aura = figureImage(2 * board.cellSize, [&](QPainter &canvas) {
            const CellFrame frame(canvas, {0.5, 0.5}, board.cellSize);
            canvas.setOpacity(isFading ? 0.4 : 1);
            paintAura(canvas, board.theme, snake.power->kind);
        });
    }
    const QPointF corner = board.pose(snake).headPosition() - QPointF(0.5, 0.5);
    painter.drawImage((corner * board.cellSize).toPoint(), aura);
}

void ModeLayer::paintWarning(QPainter &painter)
{
    const BoardState &board = state();
    const Game &game = board.game();
    if (m_hazard.isNull()) {
        m_hazard = figureImage(board.cellSize, [&](QPainter &canvas) {
            const CellFrame frame(canvas, {}, board.cellSize);
            paintHazard(canvas, board.theme);
        });
    }
    for (const QRect cells :
         (board.exposedCells & board.shownCells) - game.openArea(closingWarningMs)) {
        for (const Cell cell : CellRange(cells)) {
            if (isFloor(game.arena().map().at(cell)))
                painter.drawImage(cell * board.cellSize, m_hazard);
        }
    }
}

} // namespace beansnake
