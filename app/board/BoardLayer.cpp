#include "app/board/BoardLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/board/Rim.h"
#include "core/level/Twist.h"

namespace beansnake {

bool BoardState::isDark() const
{
    return game().plays(Twist::Dark) && game().state() == GameState::Playing;
}

SnakePose BoardState::pose(const Snake &snake) const
{
    const SnakeStep &move = lastMoves[snake.index];
    if (snake.isAlive())
        return {&shown(snake),
                unflipped && glide >= 1 ? std::nullopt : move.vacated,
                move.moved() ? glide : 1,
                effects.bump() != 0 ? bumpedTowards : std::nullopt,
                swallowed[snake.index],
                bumpedTowards ? effects.bump() : 0,
                effects.shake()};
    return {.snake = &snake,
            .crashedTowards = move.crashed() ? std::optional(move.direction) : std::nullopt,
            .bump = move.crashed() ? effects.bump() : 0};
}

SnakePose BoardState::ghostPose() const
{
    const std::optional<SnakeStep> &move = ghost->lastMove();
    const bool glides = move && move->moved();
    return {&ghost->game().player(), glides ? move->vacated : std::nullopt, glides ? glide : 1};
}

QRect BoardState::boardPixels() const
{
    return pixelsOf(shownCells, cellSize);
}

QRect BoardState::scenePixels() const
{
    const int rim = rimWidth(cellSize);
    return boardPixels().adjusted(-rim, -rim, rim, rim);
}

void BoardLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                       QWidget * /*widget*/)
{
    alignToDevicePixels(*painter);
    paintLayer(*painter);
}

} // namespace beansnake
