#pragma once

#include "core/game/Replay.h"

namespace beansnake {

/// Writes down a game as it is played.
class Recorder
{
public:
    /// The game must not have begun.
    explicit Recorder(const Game &game);
    /// Goes on from the replay that led to the game.
    Recorder(const Game &game, Replay replay)
        : m_replay(std::move(replay))
        , m_speed(game.speed())
    {
    }

    /// Takes the game as the step left it.
    void record(const Game &game, const Step &step);
    const Replay &replay() const { return m_replay; }

private:
    Replay m_replay;
    int m_speed;
};

} // namespace beansnake
