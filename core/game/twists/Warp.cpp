#include "core/game/TwistRules.h"

namespace beansnake {

namespace {

void aimAtTwin(const Game &game, SnakeStep &move)
{
    if (const std::optional<Cell> twin =
            move.ate ? game.beanOrder().at(move.passage.to).twin : std::nullopt)
        move.bitten = std::exchange(move.passage.to, *twin);
}

void removeBitten(TwistTurn turn)
{
    if (const std::optional<Cell> bitten = turn.step.snakes.first().bitten) {
        turn.removeBean(*bitten);
        turn.step.events.append(
            {.kind = GameEvent::Kind::Warped, .cell = turn.snake.head(), .from = *bitten});
    }
}

} // namespace

template <>
TwistRules rulesOf<Twist::Warp>()
{
    return {.aim = aimAtTwin, .afterMove = removeBitten, .beanFactor = 2};
}

} // namespace beansnake
