#pragma once

#include "core/level/Arena.h"

#include <concepts>

namespace beansnake {

/// All that changes on a board, as it stands before a move. The game and each search keep it in
/// their own way.
template <typename World>
concept MoveWorld = requires(const World &world, Cell cell) {
    {
        world.hasBean(cell)
    } -> std::same_as<bool>;
    {
        world.hasKey(cell)
    } -> std::same_as<bool>;
    {
        world.hasBox(cell)
    } -> std::same_as<bool>;
    {
        world.hasSegment(cell)
    } -> std::same_as<bool>;
    {
        world.switches()
    } -> std::same_as<Switches>;
};

/// What a move runs into or does.
struct Move
{
    Direction direction = Direction::Right;
    Passage passage;
    bool ate = false;
    bool tookKey = false;
    /// Where it pushed a box.
    std::optional<Cell> boxTo;

    bool crashed() const { return passage.obstacle != Obstacle::None; }
};

bool isCovered(const MoveWorld auto &world, Cell cell)
{
    if (world.hasBox(cell))
        return true;
    return world.hasSegment(cell);
}

/// Nothing shuts on what lies in it.
bool isShut(const Arena &arena, const MoveWorld auto &world, Cell cell)
{
    const Tile tile = arena.map().at(cell);
    return has(tile, Trait::Bars) && (world.switches() & switchOf(tile)) == 0
           && !isCovered(world, cell);
}

std::optional<Cell> pushedBox(const Arena &arena, const MoveWorld auto &world, Cell box,
                              Direction direction)
{
    const Passage way = arena.passage(box, direction);
    if (way.obstacle != Obstacle::None || isCovered(world, way.to) || world.hasBean(way.to)
        || world.hasKey(way.to) || has(arena.map().at(way.to), Trait::StopsBoxes)
        || isShut(arena, world, way.to))
        return std::nullopt;
    return way.to;
}

/// The one rule for a move, short of running into a snake, which Growth.h decides.
template <MoveWorld World>
Move moveFrom(const Arena &arena, const World &world, Cell head, Direction heading,
              Direction requested)
{
    const Direction direction = arena.headingAfter(head, heading, requested);
    Move move{direction, arena.passage(head, direction)};
    if (move.crashed())
        return move;
    const Cell to = move.passage.to;
    move.ate = world.hasBean(to);
    if (arena.pieces().isEmpty())
        return move;
    move.tookKey = world.hasKey(to);
    if (isShut(arena, world, to))
        move.passage.obstacle = Obstacle::Piece;
    if (world.hasBox(to)) {
        move.boxTo = pushedBox(arena, world, to, direction);
        move.passage.obstacle = move.boxTo ? Obstacle::None : Obstacle::Piece;
    }
    return move;
}

/// The one statement of what a move that did not crash changes, besides the snake.
void applyMove(const Arena &arena, auto &&world, const Move &move)
{
    const Cell head = move.passage.to;
    if (move.ate)
        world.takeBean(head);
    if (move.tookKey)
        world.takeKey(head, switchOf(arena.map().at(head)));
    if (move.boxTo)
        world.moveBox(head, *move.boxTo);
}

} // namespace beansnake
