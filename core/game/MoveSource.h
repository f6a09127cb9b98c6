#pragma once

#include "core/game/Snake.h"

namespace beansnake {

class Game;

/// Steers one snake.
class MoveSource
{
public:
    virtual ~MoveSource() = default;

    /// While a source is not ready, the ticks pass without a step.
    virtual bool isReady() const { return true; }
    /// Asked once a step.
    virtual Direction nextMove(const Game &game, const Snake &snake) = 0;
    /// A speed to set before that step.
    virtual std::optional<int> nextSpeed(const Game & /*game*/) { return std::nullopt; }
    virtual bool hasRunOut(const Game & /*game*/) const { return false; }
    /// Only a player needs a countdown, or can step by pressing keys.
    virtual bool isPlayer() const { return true; }
    virtual bool isRecording() const { return false; }
};

} // namespace beansnake
