#include "app/board/BeanLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"

namespace beansnake {

void BeanLayer::paintLayer(QPainter &painter)
{
    constexpr qreal hopHeight = 0.22;
    const BoardState &board = state();
    const Game &game = board.game();
    painter.setClipRect(board.boardPixels());
    for (const QRect cells : board.exposedCells &board.shownCells) {
        for (const Cell cell : CellRange(cells)) {
            if (game.hasBean(cell)
                && std::ranges::count(board.flights, cell, &GameEvent::cell) == 0)
                painter.drawImage(cell * board.cellSize, pictureOf(cell));
        }
    }
    for (const GameEvent &flight : board.flights) {
        const QPointF at = QPointF(flight.from) + QPointF(flight.cell - flight.from) * board.glide
                           - QPointF(0, hopHeight * std::sin(std::numbers::pi * board.glide));
        painter.drawImage((at * board.cellSize).toPoint(), pictureOf(flight.cell));
    }
    // It shines through the dark.
    if (const std::optional<Gold> &gold = game.gold();
        gold && board.isDark() && board.exposedCells.contains(gold->cell)) {
        const CellFrame frame(painter, gold->cell, board.cellSize);
        paintGold(painter, board.theme, qreal(gold->left) / gold->life);
    }
}

const QImage &BeanLayer::pictureOf(Cell bean)
{
    const BeanLook look = BeanLook::of(state().game(), bean);
    QImage &picture = m_pictures[look];
    if (picture.isNull()) {
        picture = figureImage(state().cellSize, [&](QPainter &painter) {
            const CellFrame frame(painter, {}, state().cellSize);
            look.paint(painter, state().theme);
        });
    }
    return picture;
}

} // namespace beansnake
