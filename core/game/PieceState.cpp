#include "core/game/PieceState.h"

namespace beansnake {

PieceState::PieceState(const Arena &arena)
{
    for (const Cell cell : arena.pieces()) {
        if (kindOf(arena.map().at(cell)) == TileKind::Key)
            m_keys.insert(cell);
    }
}

void PieceState::follow(const Map &map, const Move &move, std::optional<Cell> /*vacated*/)
{
    const Cell head = move.passage.to;
    if (move.tookKey) {
        m_keys.remove(head);
        m_switches |= switchOf(map.at(head));
    }
}

} // namespace beansnake
