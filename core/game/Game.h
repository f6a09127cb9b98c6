#pragma once

#include "core/game/BeanOrder.h"
#include "core/game/BeanSource.h"
#include "core/game/PieceState.h"
#include "core/game/Step.h"

#include <memory>
#include <span>

namespace beansnake {

/// Ends a round that would otherwise never end, as between two computers that do not grow.
inline constexpr int longestRound = 5'000;

/// For each snake of a versus round, which start marker is its own, counted in reading order.
/// Empty for solo play.
using Lineup = QList<int>;

/// A versus round is Won once it is decided, even as a draw, but Crashed if no snake is left in
/// Survival.
enum class GameState : std::uint8_t { Playing, Won, Crashed };

inline QString keyword(GameState state)
{
    constexpr std::array keywords{"playing", "won", "crashed"};
    return keywords[static_cast<int>(state)];
}

/// A bonus bean, which is worth less with every move.
struct Gold
{
    Cell cell;
    int left = 0;
    int life = 0;

    int points() const { return 50 + 100 * left / life; }
};

struct LyingPickup
{
    Cell cell;
    Pickup kind = Pickup::Shield;
};

/// In moves, if there were no walls or portals.
int gapBetween(const Level &level, Cell one, Cell other);

struct ModeTurn;
struct TwistRules;
struct TwistTurn;

/// The rules. A copyable value without clock, input or text. A step costs the same at any length,
/// unless it flips the snake.
class Game
{
public:
    /// The level needs a start marker for each snake.
    Game(const Level &level, BeanSource &source, Lineup lineup = {}, MatchRules rules = {});

    /// Takes one move for each snake, also for one that is out. All move at once.
    Step step(std::span<const Direction> moves, BeanSource &source);
    Step step(Direction move, BeanSource &source) { return step(std::span(&move, 1), source); }
    /// What that step of a solo game would do, without taking it.
    Move preview(Direction move) const;
    /// Whether every move would crash.
    bool isStuck() const;

    void setSpeed(int speed) { m_speed = speed; }

    const Level &level() const { return *m_level; }
    /// The level's map as it is now, with any walls that have grown.
    const Arena &arena() const { return *m_arena; }
    GameState state() const { return m_state; }
    int moves() const { return m_moves; }
    /// A fatal step is no move, but counts here.
    int steps() const { return m_moves + (m_state == GameState::Crashed ? 1 : 0); }
    qint64 timeMs() const { return m_timeMs; }
    int speed() const { return m_speed; }
    bool isVersus() const { return m_snakes.size() > 1; }
    const Lineup &lineup() const { return m_lineup; }
    /// How long ago that snake crashed. It is 0 right after the crash.
    int stepsSinceCrash(const Snake &snake) const { return steps() - snake.crashStep; }
    const MatchRules &rules() const { return m_rules; }
    const ModeRow &mode() const { return rowOf(m_rules.mode); }
    /// For each snake of a versus round, as it stands. 1 is best, and ties share.
    QList<int> places() const;
    /// What the walls will have left of the map that much game time from now.
    QRect openArea(qint64 aheadMs = 0) const;
    const QList<LyingPickup> &pickups() const { return m_pickups; }
    bool hasPickup(Cell cell) const
    {
        return std::ranges::count(m_pickups, cell, &LyingPickup::cell) > 0;
    }
    bool canBite(const Snake &snake, Cell cell) const;
    /// Whether the first would survive meeting the second head-on.
    bool outweighs(const Snake &snake, const Snake &other) const
    {
        return mode().isLengthLife && snake.fullLength() > other.fullLength();
    }
    /// For each bean.
    int growth() const { return mode().growth.value_or(m_level->growth); }
    int snakesAlive() const;
    /// By all snakes.
    int eaten() const { return m_eaten; }
    /// Open, and with nothing on it.
    bool isFree(Cell cell) const { return m_freeCells.contains(cell); }
    /// The winning snake, once a versus round is over. Nothing for a draw.
    std::optional<int> winner() const;

    /// In versus play a crashed snake is still listed, as it lay, but is off the board.
    const QList<Snake> &snakes() const { return m_snakes; }
    /// The only snake in solo play.
    const Snake &player() const { return m_snakes.first(); }
    const CellPool &beans() const { return m_beans; }
    bool hasBean(Cell cell) const { return m_beans.contains(cell); }
    bool hasSegment(Cell cell) const { return segmentAt(cell).has_value(); }
    const std::optional<Gold> &gold() const { return m_gold; }
    QList<Cell> grownWalls() const;
    /// Whether the level has that twist, and it acts in this game.
    bool plays(Twist twist) const { return m_hasTwists && m_level->twists[twist] > 0; }
    /// It is only kept in a game with twists.
    const BeanOrder &beanOrder() const { return m_beanOrder; }
    /// The game time at each bean, in a solo classic game with a target.
    const QList<qint64> &mealTimesMs() const { return m_mealTimesMs; }
    const PieceState &pieces() const { return m_pieces; }
    bool hasKey(Cell cell) const { return m_pieces.keys().contains(cell); }
    bool hasBox(Cell cell) const { return m_pieces.boxes().contains(cell); }
    Switches switches() const;
    /// Whether the map's piece there is taken, open or pressed.
    bool isActive(Cell cell) const;
    /// What a snake that crashed into Obstacle::Piece there has hit.
    TileKind pieceAt(Cell cell) const;
    /// How many beans win the game, if a number does.
    std::optional<int> beanGoal() const { return m_beanGoal; }
    /// The number of the segment that lies on a cell.
    std::optional<int> segmentAt(Cell cell) const;
    /// The snake that lies on a cell. There must be one.
    const Snake &snakeAt(Cell cell) const { return m_snakes[m_owners.at(cell)]; }

private:
    struct Changes;
    friend ModeTurn;
    friend TwistTurn;

    SnakeStep aim(const Snake &snake, Direction requested) const;
    void findCollisions(Step &step) const;
    bool tailMakesWay(const Snake &snake, const SnakeStep &step) const;
    void crash(Snake &snake, Step &step);
    void leaveTail(Snake &snake, SnakeStep &step);
    void advanceHead(Snake &snake, const SnakeStep &step);
    void movePieces(Step &step, Switches before);
    /// Returns the points.
    int eat(Snake &snake, Cell cell);
    void occupy(Snake &snake, Segment segment);
    void vacate(Cell cell);
    bool isWon() const;
    /// Decides who moves. Returns the bodies and tails that leave beans behind.
    QList<QList<Cell>> settleRound(Step &step, BeanSource &source);
    void holdUp(Step &step) const;
    void afterRoundMove(Step &step, BeanSource &source, const QList<QList<Cell>> &remains);
    void afterRoundBeans(Step &step, BeanSource &source);
    bool isRoundOver() const;
    void replenishBeans(Step &step, BeanSource &source);
    void addBean(Cell cell);
    void removeBean(Cell cell);
    void aimWithTwists(SnakeStep &move) const;
    void applyTwists(void (*TwistRules::*moment)(TwistTurn), Step &step, BeanSource &source);

    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Arena> m_arena;
    Lineup m_lineup;
    MatchRules m_rules;
    QList<Snake> m_snakes;
    Grid<int> m_segments;
    Grid<std::uint8_t> m_owners;
    CellPool m_beans;
    BeanOrder m_beanOrder;
    PieceState m_pieces;
    std::optional<Gold> m_gold;
    QList<LyingPickup> m_pickups;
    /// Open cells with no snake, bean, gold or pickup.
    CellPool m_freeCells;
    int m_beansOnOpenCells = 0;
    std::optional<int> m_beanGoal;
    GameState m_state = GameState::Playing;
    int m_moves = 0;
    int m_eaten = 0;
    int m_beansSpawned = 0;
    QList<qint64> m_mealTimesMs;
    qint64 m_timeMs = 0;
    int m_speed;
    bool m_hasTwists;
};

} // namespace beansnake
