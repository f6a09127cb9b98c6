#pragma once

#include "core/game/Game.h"
#include "core/game/MoveSource.h"

namespace beansnake {

/// Plays a list of moves from the game's start, and then goes straight on.
class ScriptedMoves final : public MoveSource
{
public:
    void setMoves(const Moves &moves) { m_moves = moves; }

    Direction nextMove(const Game &game, const Snake &snake) override
    {
        return m_moves.value(game.moves(), snake.heading());
    }

private:
    Moves m_moves;
};

} // namespace beansnake
