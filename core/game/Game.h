#pragma once

#include "core/game/BeanSource.h"
#include "core/game/Snake.h"

#include <QVarLengthArray>

#include <memory>
#include <span>

namespace beansnake {

enum class GameState : std::uint8_t { Playing, Won, Crashed };

inline QString keyword(GameState state)
{
    constexpr std::array keywords{"playing", "won", "crashed"};
    return keywords[static_cast<int>(state)];
}

/// What one step did to one snake.
struct SnakeStep
{
    Direction direction = Direction::Right;
    Passage passage;
    bool ate = false;
    /// The segment that the tail left, unless the snake grew or crashed.
    std::optional<Segment> vacated;

    bool moved() const { return passage.obstacle == Obstacle::None; }
};

struct Step
{
    /// Empty if the game was already over.
    QVarLengthArray<SnakeStep, 4> snakes;
    QList<Cell> newBeans;
    /// The speed at which the step was taken.
    int speed = 0;
};

/// The rules. A copyable value without clock, input or text; a step costs the same at any length.
class Game
{
public:
    /// The level needs a start marker.
    Game(const Level &level, BeanSource &source);

    /// Takes one move for each snake.
    Step step(std::span<const Direction> moves, BeanSource &source);
    Step step(Direction move, BeanSource &source) { return step(std::span(&move, 1), source); }
    void setSpeed(int speed) { m_speed = speed; }

    const Level &level() const { return *m_level; }
    const Arena &arena() const { return *m_arena; }
    GameState state() const { return m_state; }
    int moves() const { return m_moves; }
    /// A fatal step is no move, but counts here.
    int steps() const { return m_moves + (m_state == GameState::Crashed ? 1 : 0); }
    qint64 timeMs() const { return m_timeMs; }
    int speed() const { return m_speed; }
    const QList<Snake> &snakes() const { return m_snakes; }
    /// The only snake in solo play.
    const Snake &player() const { return m_snakes.first(); }
    const CellPool &beans() const { return m_beans; }
    /// How many beans win the game, if a number does.
    std::optional<int> beanGoal() const { return m_beanGoal; }
    /// The number of the segment that lies on a cell.
    std::optional<int> segmentAt(Cell cell) const;

private:
    SnakeStep aim(const Snake &snake, Direction requested) const;
    void advance(Snake &snake, SnakeStep &step);
    void eat(Snake &snake, Cell cell);
    void occupy(Snake &snake, Segment segment);
    void vacate(Cell cell);
    bool isWon() const;
    QList<Cell> replenishBeans(BeanSource &source);

    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Arena> m_arena;
    QList<Snake> m_snakes;
    Grid<int> m_segments;
    CellPool m_beans;
    /// Open cells with neither snake nor bean.
    CellPool m_freeCells;
    int m_beansOnOpenCells = 0;
    std::optional<int> m_beanGoal;
    GameState m_state = GameState::Playing;
    int m_moves = 0;
    qint64 m_timeMs = 0;
    int m_speed;
};

} // namespace beansnake
