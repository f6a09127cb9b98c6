#pragma once

#include "core/game/MoveSource.h"

namespace beansnake {

/// Keeps the turns that a player makes between two ticks, so that a quick U-turn is not lost.
class TurnQueue final : public MoveSource
{
public:
    /// More would let a flurry of keys steer long after the player has stopped.
    static constexpr int capacity = 3;

    /// Ignores what is no turn from the last queued direction, or else from the heading.
    void push(Direction direction, const Game &game, const Snake &snake)
    {
        m_carriedFrom.clear();
        const Direction heading = last(game, snake);
        if (direction != heading && direction != opposite(heading) && m_turns.size() < capacity)
            m_turns.append(direction);
    }

    /// Where the snake heads once the waiting turns are made.
    Direction last(const Game &game, const Snake &snake) const
    {
        Segment head = afterArrows(game.arena(), snake.body.last());
        for (const Direction turn : m_turns)
            head = afterArrows(game.arena(), {game.arena().passage(head.cell, turn).to, turn});
        return head.entered;
    }

    /// Whether the head is on an arrow that it has not been carried from since the last key.
    bool isCarried(const Game &game) const
    {
        const Cell head = game.player().head();
        return isArrow(game.level().map.at(head)) && !m_carriedFrom.contains(head);
    }

    void clear() { m_turns.clear(); }

    Direction nextMove(const Game &game, const Snake &snake) override
    {
        // They were meant for a snake that is gone.
        if (!snake.isAlive())
            clear();
        if (isArrow(game.level().map.at(snake.head()))) {
            m_carriedFrom.insert(snake.head());
            return snake.heading();
        }
        // A turn that was made before the snake ran onto arrows may be none after them.
        while (
            !m_turns.isEmpty()
            && (m_turns.first() == snake.heading() || m_turns.first() == opposite(snake.heading())))
            m_turns.removeFirst();
        return m_turns.isEmpty() ? snake.heading() : m_turns.takeFirst();
    }

private:
    static Segment afterArrows(const Arena &arena, Segment head)
    {
        for (qsizetype left = arena.pieces().size();
             left > 0 && arena.map().contains(head.cell) && isArrow(arena.map().at(head.cell));
             --left) {
            head.entered = *directionOf(arena.map().at(head.cell));
            head.cell = arena.passage(head.cell, head.entered).to;
        }
        return head;
    }

    QSet<Cell> m_carriedFrom;
    Moves m_turns;
};

} // namespace beansnake
