#include "core/solver/pieces/Rooms.h"

#include <QSet>
#include <QVarLengthArray>

namespace beansnake {

namespace {

QVarLengthArray<Cell, 4> cellsBeside(const Arena &arena, Cell cell, Switches keys)
{
    QVarLengthArray<Cell, 4> cells;
    for (const Direction direction : allDirections) {
        const Passage way = arena.passage(cell, direction);
        if (way.obstacle != Obstacle::None && way.obstacle != Obstacle::Piece)
            continue;
        if (const Tile tile = arena.map().at(way.to);
            kindOf(tile) != TileKind::Door || (switchOf(tile) & keys) != 0)
            cells.append(way.to);
    }
    return cells;
}

/// Empty if there is a second way out, or so much floor that there may as well be.
QList<Cell> cellsBehind(const Arena &arena, Cell doorway, Cell first, Switches keys, Budget &budget)
{
    constexpr int largest = 400;
    QList<Cell> cells{first};
    QSet<Cell> seen{first};
    for (int index = 0; index < cells.size(); ++index) {
        if (index == largest || !budget.spend(1))
            return {};
        for (const Cell next : cellsBeside(arena, cells[index], keys)) {
            if (next == doorway && index > 0)
                return {};
            if (next != doorway && !seen.contains(next)) {
                seen.insert(next);
                cells.append(next);
            }
        }
    }
    return cells;
}

} // namespace

Rooms::Rooms(const Arena &arena, const QList<Cell> &wanted, Budget &budget)
    : m_around(arena.map().size(), {})
{
    for (const Cell doorway : m_around.cells()) {
        if (!arena.isReachable(doorway))
            continue;
        const auto sides = cellsBeside(arena, doorway, keySwitches);
        for (const Cell first : sides) {
            // Of a corridor's cells only the last is a doorway, and those before a bean.
            if (sides.size() == 2 && m_rooms.size() < most
                && (cellsBeside(arena, first, keySwitches).size() != 2 || wanted.contains(first)))
                add(arena, doorway, first, wanted, budget);
        }
    }
}

void Rooms::add(const Arena &arena, Cell doorway, Cell first, const QList<Cell> &wanted,
                Budget &budget)
{
    Room room{doorway};
    for (Switches keys = 0; keys <= keySwitches; ++keys) {
        const QList<Cell> cells = cellsBehind(arena, doorway, first, keys, budget);
        // Keys only make it larger.
        if (cells.isEmpty() && keys == 0)
            return;
        if (std::ranges::find_first_of(cells, wanted) == cells.end())
            continue;
        room.sizes[keys] = static_cast<int>(cells.size());
        for (const Cell cell : cells) {
            auto around = m_around.at(cell);
            around[keys] |= Set{1} << m_rooms.size();
            m_around.set(cell, around);
        }
    }
    if (std::ranges::max(room.sizes) > 0)
        m_rooms.push_back(room);
}

} // namespace beansnake
