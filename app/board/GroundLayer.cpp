#include "app/board/GroundLayer.h"

#include "core/art/TwistFigures.h"
#include "core/art/board/Rim.h"

namespace beansnake {

GroundLayer::GroundLayer(const BoardState &state)
    : BoardLayer(state)
    , m_map(state.game().level().map)
    , m_hasBeans(!BeanLook::isNeededIn(state.game()))
{
    for (const Cell cell : m_map.cells())
        refresh(cell);
}

void GroundLayer::refresh(Cell cell)
{
    const Game &game = state().game();
    m_pictures.clear();
    if (m_map.contains(cell) && isFloor(m_map.at(cell)))
        m_map.set(cell, m_hasBeans && game.hasBean(cell)            ? Tile::Bean
                        : game.arena().map().at(cell) == Tile::Wall ? Tile::Wall
                                                                    : Tile::Floor);
}

void GroundLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    const Edges edges = board.game().level().edges;
    if (!board.shownCells.contains(board.exposedCells.boundingRect()))
        paintRim(painter, *board.tiles, m_map, edges, board.shownCells, board.exposedCells);
    const auto kept = std::exchange(m_pictures, {});
    for (const QRect cells : board.exposedCells &board.shownCells) {
        const auto same = std::ranges::find(kept, cells, &std::pair<QRect, QImage>::first);
        const QImage picture =
            same != kept.end() ? same->second : board.tiles->render(m_map, cells, edges);
        painter.drawImage(cells.topLeft() * board.cellSize, picture);
        if (board.glide < 1)
            m_pictures.append({cells, picture});
    }
}

} // namespace beansnake
