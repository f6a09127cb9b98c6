#include "core/game/Game.h"

namespace beansnake {

// What appears in a classic game: beans, walls and gold.

QList<Cell> Game::replenishBeans(BeanSource &source)
{
    QList<Cell> added;
    if (m_level->goal != Goal::Classic)
        return added;
    while (m_beansOnOpenCells < m_level->beansAtOnce && !m_freeCells.isEmpty()) {
        const std::optional<Cell> cell = source.nextBean(m_freeCells);
        if (!cell)
            break;
        m_freeCells.remove(*cell);
        m_beans.insert(*cell);
        ++m_beansOnOpenCells;
        added.append(*cell);
    }
    return added;
}

bool Game::isDue(int every, const Step &step) const
{
    return every > 0 && step.snakes.first().ate && m_eaten % every == 0
           && m_level->goal == Goal::Classic && !isVersus();
}

void Game::growWall(Step &step, BeanSource &source)
{
    constexpr int fairWarning = 3;
    const Cell head = player().head();
    QSet<Cell> near{head};
    for (int steps = 0; steps < fairWarning; ++steps) {
        for (const Cell cell : near.values()) {
            for (const Direction direction : allDirections) {
                if (const Passage way = m_arena->passage(cell, direction);
                    way.obstacle == Obstacle::None)
                    near.insert(way.to);
            }
        }
    }
    const auto mayTake = [&](Cell cell) {
        return cell.x() != head.x() && cell.y() != head.y() && m_arena->hasRoomAround(cell)
               && !near.contains(cell);
    };
    if (std::ranges::any_of(m_freeCells.cells(), mayTake))
        step.newWall = source.nextAmong(m_freeCells, mayTake);
    if (!step.newWall)
        return;

    // Copies of the game share the old one.
    const auto arena = std::make_shared<Arena>(*m_arena);
    arena->addWall(*step.newWall);
    m_arena = arena;
    m_freeCells.remove(*step.newWall);
    step.changed.append(*step.newWall);
}

QList<Cell> Game::grownWalls() const
{
    QList<Cell> walls = m_arena->map().cellsOf(Tile::Wall);
    walls.removeIf([this](Cell cell) { return m_level->map.at(cell) == Tile::Wall; });
    return walls;
}

void Game::placeGold(Step &step, BeanSource &source)
{
    if (!m_gold && !m_freeCells.isEmpty())
        step.newGold = source.nextBean(m_freeCells);
    if (!step.newGold)
        return;
    const int life = m_level->map.width() + m_level->map.height();
    m_gold = {*step.newGold, life, life};
    m_freeCells.remove(m_gold->cell);
    step.changed.append(m_gold->cell);
}

void Game::ageGold(Step &step)
{
    step.changed.append(m_gold->cell);
    if (player().head() == m_gold->cell) {
        step.snakes.first().tookGold = true;
        step.snakes.first().points += m_gold->points();
        m_snakes.first().goldPoints += m_gold->points();
        m_gold.reset();
    } else if (--m_gold->left == 0) {
        m_freeCells.insert(m_gold->cell);
        m_gold.reset();
    }
}

} // namespace beansnake
