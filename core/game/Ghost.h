#pragma once

#include "core/game/Game.h"
#include "core/game/Playback.h"

namespace beansnake {

/// Plays a run beside a game of the same level, and touches nothing there.
class Ghost
{
public:
    explicit Ghost(Playback run);

    const Game &game() const { return m_game; }
    /// What the last follow() did, if that was just one step, and no flip.
    const std::optional<SnakeStep> &lastMove() const { return m_lastMove; }

    /// Goes to where the run was at that game's time, or step by step, after as many moves.
    void follow(const Game &leader);

private:
    Playback m_playback;
    Game m_game;
    /// On the leader's clock, for each step taken.
    QList<qint64> m_times;
    std::optional<SnakeStep> m_lastMove;
};

} // namespace beansnake
