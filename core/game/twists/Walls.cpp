#include "core/game/TwistRules.h"

namespace beansnake {

namespace {

void growWall(TwistTurn turn)
{
    constexpr int fairWarning = 3;
    if (!turn.isDue())
        return;
    const Cell head = turn.snake.head();
    QSet<Cell> near{head};
    for (int steps = 0; steps < fairWarning; ++steps) {
        for (const Cell cell : near.values()) {
            for (const Direction direction : allDirections) {
                if (const Passage way = turn.arena->passage(cell, direction);
                    way.obstacle == Obstacle::None)
                    near.insert(way.to);
            }
        }
    }
    const auto mayTake = [&](Cell cell) {
        return cell.x() != head.x() && cell.y() != head.y() && turn.arena->hasRoomAround(cell)
               && !near.contains(cell);
    };
    if (std::ranges::none_of(turn.freeCells.cells(), mayTake))
        return;
    if (const std::optional<Cell> cell =
            turn.source.nextAmong(turn.freeCells, {Spawn::Kind::Wall, turn.snake.eaten}, mayTake)) {
        const auto arena = std::make_shared<Arena>(*turn.arena);
        arena->addWall(*cell);
        turn.arena = arena;
        turn.freeCells.remove(*cell);
        turn.step.add({GameEvent::Kind::WallGrew, *cell});
    }
}

} // namespace

template <>
TwistRules rulesOf<Twist::Walls>()
{
    return {.afterBeans = growWall};
}

} // namespace beansnake
