#include "core/game/Game.h"

#include "core/game/Pace.h"

namespace beansnake {

namespace {

constexpr int noSegment = -1;

} // namespace

Game::Game(const Level &level, BeanSource &source)
    : m_level(std::make_shared<const Level>(level))
    , m_arena(std::make_shared<const Arena>(level.map, level.edges))
    , m_segments(level.map.size(), noSegment)
    , m_beans(level.map.size())
    , m_freeCells(level.map.size())
    , m_speed(level.speed)
{
    for (const Cell cell : level.map.cells()) {
        if (level.map.at(cell) == Tile::Bean) {
            m_beans.insert(cell);
            m_beansOnOpenCells += m_arena->isOpen(cell) ? 1 : 0;
        } else if (m_arena->isOpen(cell)) {
            m_freeCells.insert(cell);
        }
    }
    if (level.goal == Goal::EatAll)
        m_beanGoal = static_cast<int>(m_beans.cells().size());
    else if (level.target > 0)
        m_beanGoal = level.target;

    const Cell start = m_arena->starts().first();
    Snake &snake = m_snakes.emplaceBack();
    // One spare slot, because the head arrives before the tail leaves.
    snake.body.setCapacity(qsizetype{level.map.width()} * level.map.height() + 1);
    snake.growthOwed = level.length - 1;
    occupy(snake, {start, *startHeading(level.map.at(start))});
    replenishBeans(source);
}

Step Game::step(std::span<const Direction> moves, BeanSource &source)
{
    Q_ASSERT(std::ssize(moves) == m_snakes.size());
    Step result{.speed = m_speed};
    if (m_state != GameState::Playing)
        return result;

    // All snakes aim at the board as it stands before any of them moves.
    for (qsizetype index = 0; index < m_snakes.size(); ++index) {
        Snake &snake = m_snakes[index];
        const SnakeStep aimed = aim(snake, moves[index]);
        result.snakes.append(aimed);
        if (!aimed.moved()) {
            snake.crashCause = aimed.passage.obstacle;
            snake.crashCell = aimed.passage.to;
            m_state = GameState::Crashed;
        }
    }
    if (m_state == GameState::Crashed)
        return result;

    ++m_moves;
    m_timeMs += moveIntervalMs(m_speed);
    for (qsizetype index = 0; index < m_snakes.size(); ++index)
        advance(m_snakes[index], result.snakes[index]);

    if (isWon())
        m_state = GameState::Won;
    else
        result.newBeans = replenishBeans(source);
    return result;
}

std::optional<int> Game::segmentAt(Cell cell) const
{
    const int number = m_segments.at(cell);
    return number == noSegment ? std::nullopt : std::optional(number);
}

SnakeStep Game::aim(const Snake &snake, Direction requested) const
{
    SnakeStep step;
    step.direction = requested == opposite(snake.heading()) ? snake.heading() : requested;
    step.passage = m_arena->passage(snake.head(), step.direction);
    const Cell next = step.passage.to;
    const bool tailMakesWay = next == snake.tail() && snake.growthOwed == 0;
    if (step.moved() && segmentAt(next) && !tailMakesWay)
        step.passage.obstacle = Obstacle::Self;
    return step;
}

void Game::advance(Snake &snake, SnakeStep &step)
{
    const Cell next = step.passage.to;
    step.ate = m_beans.remove(next);
    if (step.ate)
        eat(snake, next);

    if (snake.growthOwed > 0) {
        --snake.growthOwed;
    } else {
        step.vacated = snake.body.first();
        vacate(step.vacated->cell);
    }
    occupy(snake, {next, step.direction});
    // Removed last: a ring buffer that runs empty forgets its numbering.
    if (step.vacated)
        snake.body.removeFirst();
}

void Game::eat(Snake &snake, Cell cell)
{
    m_beansOnOpenCells -= m_arena->isOpen(cell) ? 1 : 0;
    ++snake.eaten;
    snake.growthOwed += m_level->growth;
    snake.bonus = std::max(snake.bonus, paceBonus(snake.eaten, m_timeMs));
    if (m_level->speedUp > 0 && snake.eaten % m_level->speedUp == 0 && m_speed != stepByStep)
        m_speed = std::min(m_speed + 1, timedSpeedRange.max);
}

void Game::occupy(Snake &snake, Segment segment)
{
    snake.body.append(segment);
    m_segments.set(segment.cell, static_cast<int>(snake.body.lastIndex()));
    m_freeCells.remove(segment.cell);
}

void Game::vacate(Cell cell)
{
    m_segments.set(cell, noSegment);
    if (m_arena->isOpen(cell))
        m_freeCells.insert(cell);
}

bool Game::isWon() const
{
    const bool coversEveryOpenCell = m_freeCells.isEmpty() && m_beansOnOpenCells == 0;
    return player().eaten == m_beanGoal || (m_level->goal == Goal::Classic && coversEveryOpenCell);
}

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

} // namespace beansnake
