#include "core/game/TwistRules.h"

namespace beansnake {

namespace {

// The dark changes no rule. The board draws it.
void letBeanGlow(TwistTurn turn)
{
    if (turn.isDue())
        turn.step.events.append({GameEvent::Kind::Glowed, turn.snake.head()});
}

} // namespace

template <>
TwistRules rulesOf<Twist::Dark>()
{
    return {.afterMove = letBeanGlow};
}

} // namespace beansnake
