#include "app/board/GroundLayer.h"

#include "core/art/Rim.h"

namespace beansnake {

GroundLayer::GroundLayer(const BoardState &state)
    : BoardLayer(state)
    , m_map(state.game().level().map)
{
    for (const Cell cell : m_map.cells())
        refresh(cell);
}

void GroundLayer::refresh(Cell cell)
{
    const Game &game = state().game();
    if (m_map.contains(cell) && isFloor(m_map.at(cell)))
        m_map.set(cell, game.hasBean(cell)                          ? Tile::Bean
                        : game.arena().map().at(cell) == Tile::Wall ? Tile::Wall
                                                                    : Tile::Floor);
}

void GroundLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    const Edges edges = board.game().level().edges;
    if (!board.shownCells.contains(board.exposedCells.boundingRect()))
        paintRim(painter, *board.tiles, m_map, edges, board.shownCells, board.exposedCells);
    for (const QRect cells : board.exposedCells &board.shownCells)
        painter.drawImage(cells.topLeft() * board.cellSize,
                          board.tiles->render(m_map, cells, edges));
}

} // namespace beansnake
