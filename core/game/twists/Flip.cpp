#include "core/game/TwistRules.h"

namespace beansnake {

namespace {

void flipSnake(TwistTurn turn)
{
    if (!turn.isDue())
        return;
    turn.replaceSnake(turn.snake.flipped());
    turn.step.events.append(
        {.kind = GameEvent::Kind::Flipped, .cell = turn.snake.head(), .from = turn.snake.tail()});
}

} // namespace

template <>
TwistRules rulesOf<Twist::Flip>()
{
    return {.turnsSnake = flipSnake};
}

} // namespace beansnake
