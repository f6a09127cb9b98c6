#include "app/board/GroundLayer.h"

#include "core/art/Rim.h"

namespace beansnake {

GroundLayer::GroundLayer(const BoardState &state)
    : BoardLayer(state)
    , m_map(state.game().level().map)
    , m_tiles(state.theme, state.cellSize)
{
    for (const Cell cell : m_map.cells())
        refresh(cell);
}

void GroundLayer::refresh(Cell cell)
{
    if (m_map.contains(cell) && isFloor(m_map.at(cell)))
        m_map.set(cell, state().game().beans().contains(cell) ? Tile::Bean : Tile::Floor);
}

void GroundLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    if (!m_map.rect().contains(board.exposedCells.boundingRect()))
        paintRim(painter, board.theme, m_map, board.game().level().edges, board.cellSize,
                 board.exposedCells);
    for (const QRect cells : board.exposedCells &m_map.rect())
        painter.drawImage(cells.topLeft() * board.cellSize, m_tiles.render(m_map, cells));
}

} // namespace beansnake
