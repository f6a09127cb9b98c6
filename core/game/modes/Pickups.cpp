#include "core/game/ModeRules.h"

namespace beansnake {

// A snake has one power at a time, for a few seconds. The shield's rule is among those of crashes.

namespace {

constexpr int pickupGapMs = 7'000;
/// So that none decides the last seconds of a round by luck.
constexpr int pickupsInARound = 6;
constexpr int mostPickupsLying = 2;
constexpr int magnetReach = 2;

bool pulls(const Snake &snake, Cell bean)
{
    return snake.isAlive() && snake.has(Pickup::Magnet)
           && (bean - snake.head()).manhattanLength() <= magnetReach;
}

void pullBeans(ModeTurn turn, Snake &snake)
{
    const QRect near = QRect(snake.head(), snake.head()).marginsAdded(QMargins() + magnetReach);
    for (const Cell cell : CellRange(near)) {
        const auto pullsIt = [cell](const Snake &other) { return pulls(other, cell); };
        if (turn.game.hasBean(cell) && pullsIt(snake)
            && std::ranges::count_if(turn.game.snakes(), pullsIt) == 1)
            turn.feed(snake, cell);
    }
}

} // namespace

QList<QList<Cell>> pickups::bite(ModeTurn turn)
{
    const Game &game = turn.game;
    // All bites are found first, so the order of the snakes makes no difference.
    QList<int> lengths;
    for (const Snake &snake : game.snakes())
        lengths.append(snake.length());
    for (Snake &snake : turn.snakes()) {
        const SnakeStep &move = turn.step.snakes[snake.index];
        if (!move.moved() || !game.canBite(snake, move.passage.to))
            continue;
        const Snake &victim = game.snakeAt(move.passage.to);
        const int kept =
            static_cast<int>(victim.body.lastIndex()) - *game.segmentAt(move.passage.to);
        lengths[victim.index] = std::min(lengths[victim.index], kept);
        snake.power.reset();
        turn.step.events.append({.kind = GameEvent::Kind::Bit,
                                 .cell = move.passage.to,
                                 .snake = snake.index,
                                 .other = victim.index});
    }
    QList<QList<Cell>> tails;
    for (Snake &snake : turn.snakes()) {
        if (lengths[snake.index] < snake.length())
            tails.append(turn.cut(snake, lengths[snake.index]));
    }
    return tails;
}

void pickups::afterMove(ModeTurn turn)
{
    const qint64 nowMs = turn.game.timeMs();
    for (Snake &snake : turn.snakes()) {
        if (snake.power && nowMs >= snake.power->untilMs)
            snake.power.reset();
        const auto lying = std::ranges::find(turn.pickups(), snake.head(), &LyingPickup::cell);
        if (snake.isAlive() && lying != turn.pickups().end()) {
            snake.power = {lying->kind, nowMs + powerMs};
            turn.step.add({GameEvent::Kind::TookPickup, snake.head(), snake.index});
            turn.pickups().erase(lying);
        }
    }
    for (Snake &snake : turn.snakes()) {
        if (snake.has(Pickup::Magnet))
            pullBeans(turn, snake);
    }
}

void pickups::afterBeans(ModeTurn turn)
{
    const qint64 number = turn.game.timeMs() / pickupGapMs;
    if (number == turn.earlierMs() / pickupGapMs || number > pickupsInARound
        || turn.pickups().size() == mostPickupsLying)
        return;
    if (const std::optional<Cell> cell = turn.chooseCell([](Cell) { return true; }))
        turn.addPickup({*cell, static_cast<Pickup>((number - 1) % std::ssize(pickupKeywords))});
}

} // namespace beansnake
