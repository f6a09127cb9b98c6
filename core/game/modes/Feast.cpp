#include "core/game/ModeRules.h"

namespace beansnake {

// The most beans in a fixed time. A crashed snake is shown its nest at once, so that its player has
// found the place by the time that it comes back.

namespace {

constexpr int bounty = 3;
constexpr int awayMs = 1'500;
constexpr int hatchlingShieldMs = 2'000;

/// What makes a place safe: clear cells ahead, and the distance from every other head and nest.
struct Safety
{
    int run;
    int gap;
    /// No wall touches it.
    bool isInTheOpen = false;
};
/// A crowded board has to make do with the later ones.
constexpr std::array safeties{Safety{6, 8, true}, Safety{3, 3}, Safety{1, 1}};
constexpr Safety stillSafe = safeties[1];

int clearRun(const Game &game, Cell cell, Direction direction)
{
    constexpr int longestRun = 12;
    for (int run = 0; run < longestRun; ++run) {
        const Passage way = game.arena().passage(cell, direction);
        if (way.obstacle != Obstacle::None || game.hasSegment(way.to))
            return run;
        cell = way.to;
    }
    return longestRun;
}

Segment facingTheOpen(const Game &game, Cell cell)
{
    return {cell, std::ranges::max(allDirections, {},
                                   [&](Direction way) { return clearRun(game, cell, way); })};
}

bool isSafe(const Game &game, const Snake &snake, Segment start, Safety safety)
{
    const auto isNear = [&](const Snake &other) {
        return &other != &snake && (other.isAlive() || other.nest)
               && gapBetween(game.level(), other.isAlive() ? other.head() : other.nest->cell,
                             start.cell)
                      < safety.gap;
    };
    return std::ranges::none_of(game.snakes(), isNear)
           && (!safety.isInTheOpen || game.arena().hasRoomAround(start.cell))
           && clearRun(game, start.cell, start.entered) >= safety.run;
}

void findNest(ModeTurn turn, Snake &snake)
{
    const Game &game = turn.game;
    snake.nest.reset();
    for (const Safety safety : safeties) {
        const auto cell = turn.chooseCell([&](Cell other) {
            return std::ranges::any_of(allDirections, [&](Direction way) {
                return isSafe(game, snake, {other, way}, safety);
            });
        });
        if (cell) {
            snake.nest = facingTheOpen(game, *cell);
            turn.step.add({GameEvent::Kind::NestAppeared, *cell, snake.index});
            return;
        }
    }
}

void payBounties(ModeTurn turn)
{
    for (GameEvent &event : turn.step.events) {
        if (event.kind != GameEvent::Kind::Crashed || !event.other)
            continue;
        if (Snake &culprit = turn.snakes()[*event.other]; culprit.isAlive()) {
            event.points = bounty;
            culprit.eaten += bounty;
            culprit.lastMeal = turn.game.moves();
        }
    }
}

void bringBack(ModeTurn turn)
{
    const Game &game = turn.game;
    for (Snake &snake : turn.snakes()) {
        if (snake.isAlive())
            continue;
        const bool isDue = game.timeMs() >= snake.crashMs + awayMs;
        const bool isSpoilt =
            isDue && snake.nest
            && !(game.isFree(snake.nest->cell) && isSafe(game, snake, *snake.nest, stillSafe));
        if (!snake.nest || isSpoilt)
            findNest(turn, snake);
        if (isDue && snake.nest) {
            turn.revive(snake, *std::exchange(snake.nest, std::nullopt));
            snake.power = {Pickup::Shield, game.timeMs() + hatchlingShieldMs};
        }
    }
}

bool isFeastOver(const Game &game)
{
    return game.timeMs() >= game.mode().limitMs;
}

/// Of two that ate as much, the one that got there first.
Merit feastStanding(const Game & /*game*/, const Snake &snake)
{
    return {snake.eaten, -snake.lastMeal};
}

} // namespace

template <>
ModeRules rulesOfMode<Mode::Feast>()
{
    return {isFeastOver, feastStanding, payBounties, bringBack};
}

} // namespace beansnake
