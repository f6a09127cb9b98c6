#include "app/board/DarkLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/TwistFigures.h"

namespace beansnake {

namespace {

constexpr int lanternSide = 2 * lanternReach + 1;

/// The light reaches across wrapping edges.
QPoint wayFromHead(const BoardState &board, Cell head, Cell cell)
{
    const Level &level = board.game().level();
    const auto shortest = [&](int way, int side) {
        return level.edges == Edges::Wrap ? (way + side + side / 2) % side - side / 2 : way;
    };
    return {shortest(cell.x() - head.x(), level.map.width()),
            shortest(cell.y() - head.y(), level.map.height())};
}

} // namespace

DarkLayer::DarkLayer(const BoardState &state)
    : BoardLayer(state)
    , m_lantern(figureImage(lanternSide * state.cellSize, [&](QPainter &painter) {
        const CellFrame frame(painter, {lanternReach, lanternReach}, state.cellSize);
        painter.fillRect(QRectF(-lanternSide, -lanternSide, 2 * lanternSide, 2 * lanternSide),
                         lanternLight(state.theme));
    }))
{
}

QRegion DarkLayer::litCells(const BoardState &state)
{
    const Level &level = state.game().level();
    const int laps = level.edges == Edges::Wrap ? 1 : 0;
    const QRect lit(state.shown(state.game().player()).head() - QPoint(lanternReach, lanternReach),
                    QSize(lanternSide, lanternSide));
    QRegion cells;
    for (const QPoint lap : CellRange({QPoint(-laps, -laps), QPoint(laps, laps)}))
        cells += lit.translated(lap.x() * level.map.width(), lap.y() * level.map.height());
    return cells & level.map.rect();
}

void DarkLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    if (!board.isDark())
        return;
    const QRegion exposed = board.exposedCells & board.shownCells;
    const QRegion lit = litCells(board);
    for (const QRect cells : exposed - lit)
        painter.fillRect(pixelsOf(cells, board.cellSize), darknessOf(board.theme));
    const Cell head = board.shown(board.game().player()).head();
    for (const QRect cells : exposed &lit) {
        for (const Cell cell : CellRange(cells)) {
            // The nearest are wholly in the light.
            if (const QPoint way = wayFromHead(board, head, cell); QPoint::dotProduct(way, way) > 2)
                painter.drawImage(
                    cell * board.cellSize, m_lantern,
                    pixelsOf(way + QPoint(lanternReach, lanternReach), board.cellSize));
        }
    }
}

} // namespace beansnake
