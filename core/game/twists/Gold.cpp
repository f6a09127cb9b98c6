#include "core/game/TwistRules.h"

namespace beansnake {

namespace {

void ageGold(TwistTurn turn)
{
    std::optional<Gold> &gold = turn.gold;
    if (!gold)
        return;
    turn.step.changed.append(gold->cell);
    if (turn.snake.head() == gold->cell) {
        turn.step.events.append({GameEvent::Kind::TookGold, gold->cell, 0, gold->points()});
        turn.snake.goldPoints += gold->points();
        gold.reset();
    } else if (--gold->left == 0) {
        turn.freeCells.insert(gold->cell);
        gold.reset();
    }
}

void placeGold(TwistTurn turn)
{
    if (!turn.isDue() || turn.gold || turn.freeCells.isEmpty())
        return;
    if (const std::optional<Cell> cell =
            turn.source.nextBean(turn.freeCells, {Spawn::Kind::Gold, turn.snake.eaten})) {
        const int life = turn.arena->map().width() + turn.arena->map().height();
        turn.gold = {*cell, life, life};
        turn.freeCells.remove(*cell);
        turn.step.add({GameEvent::Kind::GoldAppeared, *cell});
    }
}

} // namespace

template <>
TwistRules rulesOf<Twist::Gold>()
{
    return {.afterMove = ageGold, .afterBeans = placeGold};
}

} // namespace beansnake
