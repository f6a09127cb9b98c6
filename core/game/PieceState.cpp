#include "core/game/PieceState.h"

namespace beansnake {

PieceState::PieceState(const Arena &arena)
{
    for (const Cell cell : arena.pieces()) {
        if (kindOf(arena.map().at(cell)) == TileKind::Key)
            m_keys.insert(cell);
        if (kindOf(arena.map().at(cell)) == TileKind::Box)
            m_boxes.insert(cell);
    }
}

void PieceState::takeKey(Cell cell, Switches opened)
{
    m_keys.remove(cell);
    m_switches |= opened;
}

void PieceState::moveBox(const Map &map, Cell from, Cell to)
{
    m_boxes.remove(from);
    m_boxes.insert(to);
    weigh(map.at(from), -1);
    weigh(map.at(to), 1);
}

void PieceState::weigh(Tile tile, int weight)
{
    if (kindOf(tile) != TileKind::Plate)
        return;
    int &total = m_weights[rowOf(tile).variant];
    total += weight;
    m_switches = total > 0 ? m_switches | switchOf(tile) : m_switches & ~switchOf(tile);
}

} // namespace beansnake
