#pragma once

#include "core/game/Game.h"
#include "core/level/Twist.h"

namespace beansnake {

/// The parts of a solo classic game that a twist may change, during one step.
struct TwistTurn
{
    /// After how many beans the twist acts.
    int amount;
    Step &step;
    BeanSource &source;
    Game &game;
    Snake &snake;
    CellPool &freeCells;
    std::optional<Gold> &gold;
    /// Copies of the game share it, so it is replaced and never changed.
    std::shared_ptr<const Arena> &arena;

    bool isDue() const { return step.snakes.first().ate && snake.eaten % amount == 0; }

    void removeBean(Cell cell) const;
    /// To a free cell.
    void moveBean(Cell from, Cell to) const;
    /// By one that lies on the same cells.
    void replaceSnake(const Snake &other) const;
};

/// Each twist has a file in twists/ that defines those that it needs. They act in this order.
struct TwistRules
{
    /// Before it is asked whether the move crashes.
    void (*aim)(const Game &game, SnakeStep &move) = nullptr;
    /// Before it is asked whether the move has won. If it has, the rest are left out.
    void (*afterMove)(TwistTurn turn) = nullptr;
    void (*turnsSnake)(TwistTurn turn) = nullptr;
    void (*beforeBeans)(TwistTurn turn) = nullptr;
    /// The board is topped up to this many times the level's beans.
    int beanFactor = 1;
    void (*afterBeans)(TwistTurn turn) = nullptr;
};

template <Twist Which>
TwistRules rulesOf();

} // namespace beansnake
