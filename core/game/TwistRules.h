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
    Snake &snake;
    CellPool &freeCells;
    std::optional<Gold> &gold;
    /// Copies of the game share it, so it is replaced and never changed.
    std::shared_ptr<const Arena> &arena;

    bool isDue() const { return step.snakes.first().ate && snake.eaten % amount == 0; }
};

/// Each twist has a file in twists/ that defines these. Either may be null.
struct TwistRules
{
    /// Before it is asked whether the move has won.
    void (*afterMove)(TwistTurn turn) = nullptr;
    /// If it has not, and once the new beans lie.
    void (*afterBeans)(TwistTurn turn) = nullptr;
};

template <Twist Which>
TwistRules rulesOf();

} // namespace beansnake
