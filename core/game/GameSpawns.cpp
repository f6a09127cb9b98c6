#include "core/game/TwistRules.h"

namespace beansnake {

// What appears in a classic game: beans, and whatever its twists bring.

namespace {

/// A row without rules does not link.
template <std::size_t... Row>
std::array<TwistRules, sizeof...(Row)> rulesOfRows(std::index_sequence<Row...> /*rows*/)
{
    return {rulesOf<twistTable[Row].twist>()...};
}

} // namespace

void Game::replenishBeans(Step &step, BeanSource &source)
{
    while (m_level->goal == Goal::Classic && m_beansOnOpenCells < m_level->beansAtOnce
           && !m_freeCells.isEmpty()) {
        const std::optional<Cell> cell = source.nextBean(m_freeCells);
        if (!cell)
            break;
        m_freeCells.remove(*cell);
        m_beans.insert(*cell);
        ++m_beansOnOpenCells;
        step.add({GameEvent::Kind::BeanAppeared, *cell});
    }
}

// From the last row to the first, as replays list a step's wall before its gold.
void Game::applyTwists(bool isAfterBeans, Step &step, BeanSource &source)
{
    static const auto rules = rulesOfRows(std::make_index_sequence<twistTable.size()>());
    for (auto row = std::ssize(twistTable) - 1; row >= 0; --row) {
        const int amount = m_level->twists[twistTable[row].twist];
        if (const auto rule = isAfterBeans ? rules[row].afterBeans : rules[row].afterMove;
            amount > 0 && rule != nullptr)
            rule({amount, step, source, m_snakes.first(), m_freeCells, m_gold, m_arena});
    }
}

QList<Cell> Game::grownWalls() const
{
    QList<Cell> walls = m_arena->map().cellsOf(Tile::Wall);
    walls.removeIf([this](Cell cell) { return m_level->map.at(cell) == Tile::Wall; });
    return walls;
}

} // namespace beansnake
