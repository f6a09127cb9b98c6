#include "app/board/PieceLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"

namespace beansnake {

namespace {

QRegion regionOf(const auto &cells)
{
    // Joining thousands of rectangles costs more than repainting what lies between them.
    constexpr int mostApart = 60;
    QRegion region;
    for (const Cell cell : cells)
        region = cells.size() <= mostApart ? region + QRect(cell, cell)
                                           : region.boundingRect() | QRect(cell, cell);
    return region;
}

float durationMs(Tile tile)
{
    // A gate must be out of the way before a fast snake gets there.
    if ((switchOf(tile) & plateSwitches) != 0)
        return 150;
    return kindOf(tile) == TileKind::Key ? 200 : 380;
}

} // namespace

PieceLayer::PieceLayer(const BoardState &state)
    : BoardLayer(state)
    , m_pictures(state.theme, state.cellSize)
    , m_activity(state.game().level().map.size(), 0)
{
    setVisible(!state.game().arena().pieces().isEmpty() || !state.game().level().twists.isEmpty());
    for (const Cell cell : state.game().arena().pieces())
        m_activity.set(cell, state.game().isActive(cell) ? 1 : 0);
}

QRegion PieceLayer::follow(const QList<Cell> &changed, bool isAnimated, qint64 nowMs)
{
    const Game &game = state().game();
    if (!isMoving())
        m_nowMs = nowMs;
    for (const Cell cell : changed) {
        if (isPiece(game.level().map.at(cell)) && isAnimated)
            m_moving.insert(cell);
        else if (isPiece(game.level().map.at(cell)))
            m_activity.set(cell, game.isActive(cell) ? 1 : 0);
    }
    return regionOf(changed);
}

QRegion PieceLayer::advanceTo(qint64 nowMs)
{
    const Game &game = state().game();
    const auto elapsedMs = static_cast<float>(nowMs - std::exchange(m_nowMs, nowMs));
    QRegion cells = regionOf(m_moving);
    m_moving.removeIf([&](Cell cell) {
        const float wanted = game.isActive(cell) ? 1 : 0;
        const float reach = elapsedMs / durationMs(game.level().map.at(cell));
        const float shown = m_activity.at(cell);
        m_activity.set(cell, std::clamp(wanted, shown - reach, shown + reach));
        return m_activity.at(cell) == wanted;
    });
    return cells;
}

void PieceLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    const Game &game = board.game();
    const Map &map = game.level().map;
    const SnakeStep &move = board.lastMoves.front();
    const std::optional<Cell> gliding = board.glide < 1 ? move.boxTo : std::nullopt;
    for (const QRect cells : board.exposedCells &map.rect()) {
        for (const Cell cell : CellRange(cells)) {
            bool isDrawn = isPiece(map.at(cell));
            isDrawn = isDrawn && kindOf(map.at(cell)) != TileKind::Box;
            if (isDrawn)
                painter.drawImage(cell * board.cellSize,
                                  m_pictures.piece(map.at(cell), m_activity.at(cell)));
            if (game.hasBox(cell) && cell != gliding)
                painter.drawImage(cell * board.cellSize, m_pictures.boxOn(map.at(cell)));
        }
    }
    if (const std::optional<Gold> &gold = game.gold();
        gold && board.exposedCells.contains(gold->cell)) {
        const CellFrame frame(painter, gold->cell, board.cellSize);
        paintGold(painter, board.theme, qreal(gold->left) / gold->life);
    }
    if (!gliding)
        return;
    // In halves, which a portal or an edge can put far apart.
    const QPoint way = offset(move.direction) * board.cellSize;
    const auto paintPart = [&](Cell cell, qreal share) {
        painter.setClipRect(pixelsOf(cell, board.cellSize));
        painter.drawImage(cell * board.cellSize + way * share, m_pictures.boxOn(Tile::Floor));
    };
    paintPart(move.passage.to, board.glide);
    paintPart(*gliding, board.glide - 1);
}

} // namespace beansnake
