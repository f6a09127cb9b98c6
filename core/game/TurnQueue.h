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
        const Direction heading = last(game, snake);
        if (direction != heading && direction != opposite(heading) && m_turns.size() < capacity)
            m_turns.append(direction);
    }

    /// Where the snake heads once the waiting turns are made.
    Direction last(const Game & /*game*/, const Snake &snake) const
    {
        return m_turns.isEmpty() ? snake.heading() : m_turns.last();
    }

    void clear() { m_turns.clear(); }

    Direction nextMove(const Game & /*game*/, const Snake &snake) override
    {
        return m_turns.isEmpty() ? snake.heading() : m_turns.takeFirst();
    }

private:
    Moves m_turns;
};

} // namespace beansnake
