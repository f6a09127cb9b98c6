#pragma once

#include "app/session/Advisor.h"
#include "app/session/Session.h"
#include "core/game/Playback.h"

namespace beansnake {

/// A game that is watched. It begins by itself.
class ReplaySession : public Session
{
public:
    /// The replay must have been checked.
    explicit ReplaySession(const Playback &playback)
        : ReplaySession(std::make_shared<Playback>(playback))
    {
    }
    /// Of the level's solution, once its advisor has one.
    static std::shared_ptr<ReplaySession> ofSolution(Level level);

    const Advisor &advisor() const { return m_advisor; }
    const Replay &replay() const { return m_playback.replay(); }
    const Playback &recording() const { return m_playback; }
    /// Shows the game after that many steps, paused.
    void seek(int steps);

private:
    explicit ReplaySession(const std::shared_ptr<Playback> &playback);
    void startSoon();

    Playback &m_playback;
    Advisor m_advisor;
};

} // namespace beansnake
