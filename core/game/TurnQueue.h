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
    void push(Direction direction, Direction heading)
    {
        if (direction != last(heading) && direction != opposite(last(heading))
            && m_turns.size() < capacity)
            m_turns.append(direction);
    }

    Direction last(Direction heading) const { return m_turns.isEmpty() ? heading : m_turns.last(); }

    void clear() { m_turns.clear(); }

    Direction nextMove(const Game & /*game*/, const Snake &snake) override
    {
        return m_turns.isEmpty() ? snake.heading() : m_turns.takeFirst();
    }

private:
    Moves m_turns;
};

} // namespace beansnake
