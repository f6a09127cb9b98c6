#include "core/game/ModeRules.h"

namespace beansnake {

// One crash and a snake is out. If the beans or the moves run out first, the beans eaten decide.

namespace {

bool hasRunItsCourse(const Game &game)
{
    return game.eaten() == game.beanGoal() || game.moves() == longestRound;
}

bool isSurvivalOver(const Game &game)
{
    return game.snakesAlive() == 1 || hasRunItsCourse(game);
}

Merit survivalStanding(const Game &game, const Snake &snake)
{
    if (game.snakesAlive() > 1 && hasRunItsCourse(game))
        return {snake.eaten};
    return {snake.isAlive() ? longestRound + 1 : snake.crashStep};
}

} // namespace

template <>
ModeRules rulesOfMode<Mode::Survival>()
{
    return {isSurvivalOver, survivalStanding};
}

} // namespace beansnake
