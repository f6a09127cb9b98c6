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

void PieceState::follow(const Map &map, const Move &move, std::optional<Cell> vacated)
{
    const Cell head = move.passage.to;
    if (move.tookKey) {
        m_keys.remove(head);
        m_switches |= switchOf(map.at(head));
    }
    weigh(map.at(head), 1);
    if (vacated)
        weigh(map.at(*vacated), -1);
    if (move.boxTo) {
        m_boxes.remove(head);
        m_boxes.insert(*move.boxTo);
        weigh(map.at(head), -1);
        weigh(map.at(*move.boxTo), 1);
    }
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
