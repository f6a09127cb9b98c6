#pragma once

#include "core/game/Snake.h"

namespace beansnake {

class Game;

/// Steers one snake.
class MoveSource
{
public:
    virtual ~MoveSource() = default;

    /// Asked once a step.
    virtual Direction nextMove(const Game &game, const Snake &snake) = 0;
};

} // namespace beansnake
