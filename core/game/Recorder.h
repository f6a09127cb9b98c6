#pragma once

#include "core/game/Playback.h"

namespace beansnake {

/// Writes down a game as it is played.
class Recorder
{
public:
    /// The game must not have begun.
    explicit Recorder(const Game &game);
    /// Goes on from the recording that led to the game.
    Recorder(const Game &game, const Playback &past)
        : m_replay(past.replay())
        , m_checkpoints(past.checkpoints())
        , m_speed(game.speed())
    {
    }

    /// Takes the game as the step left it.
    void record(const Game &game, const Step &step);
    const Replay &replay() const { return m_replay; }
    Playback playback() const { return Playback(m_replay, m_checkpoints); }

private:
    Replay m_replay;
    Checkpoints m_checkpoints;
    int m_speed;
};

} // namespace beansnake
