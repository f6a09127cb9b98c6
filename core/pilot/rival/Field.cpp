#include "core/pilot/rival/Field.h"

#include "core/game/Growth.h"
#include "core/pilot/rival/Survey.h"

namespace beansnake {

void Field::read(const Game &game)
{
    constexpr int leaveEarlyMs = 1'500;
    const QRect open = lastingArea(game, leaveEarlyMs);
    if (m_exits.empty() || open != m_open)
        connect(game, open);

    m_growth = game.growth();
    m_freeCells = game.arena().openCount();
    m_traces.assign(m_exits.size(), {});
    for (const Cell bean : game.beans().cells())
        m_traces[indexOf(bean)].hasBean = true;
    for (const LyingPickup pickup : game.pickups())
        m_traces[indexOf(pickup.cell)].hasBean = true;
    m_worms = {};
    for (const Snake &snake : game.snakes()) {
        if (!snake.isAlive())
            continue;
        const Worm worm{indexOf(snake.head()), snake.heading(),
                        static_cast<int>(snake.body.lastIndex()),
                        static_cast<int>(snake.body.firstIndex()), snake.fullLength()};
        for (int number = worm.oldest; number <= worm.newest; ++number)
            m_traces[indexOf(snake.body.at(number).cell)] = {snake.index, number};
        m_worms[snake.index] = worm;
        m_freeCells -= snake.length();
    }
}

// Outside the open area only the ways towards it count.
void Field::connect(const Game &game, QRect open)
{
    const Map &map = game.arena().map();
    m_width = map.width();
    m_open = open;
    m_exits.assign(map.values().size(), {none, none, none, none});
    m_colours.resize(m_exits.size());
    for (const Cell cell : map.cellsWhere(isFloor)) {
        m_colours[indexOf(cell)] = cell.manhattanLength() % 2 == 0 ? 0 : 1;
        for (const Direction direction : allDirections) {
            const Passage way = game.arena().passage(cell, direction);
            if (way.obstacle == Obstacle::None
                && distanceTo(open, way.to) < std::max(1, distanceTo(open, cell)))
                m_exits[indexOf(cell)][static_cast<int>(direction)] = indexOf(way.to);
        }
    }
}

Field::Trace Field::advance(int snake, Direction direction)
{
    Worm &worm = m_worms[snake];
    worm.head = m_exits[worm.head][static_cast<int>(direction)];
    worm.heading = direction;
    const Trace covered = std::exchange(m_traces[worm.head], {snake, ++worm.newest});
    worm.fullLength += covered.hasBean ? m_growth : 0;
    worm.oldest = std::max(worm.oldest, oldestAfter(worm.newest, worm.fullLength));
    return covered;
}

void Field::undo(int snake, const Worm &before, Trace covered)
{
    m_traces[m_worms[snake].head] = covered;
    m_worms[snake] = before;
}

} // namespace beansnake
