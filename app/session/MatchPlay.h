#pragma once

#include "app/session/Session.h"
#include "core/game/Match.h"

namespace beansnake {

/// A match from its first round to a rematch: it seats the players, and files each round.
class MatchPlay : public QObject
{
    Q_OBJECT

public:
    /// The match has no rounds yet, and its arenas are timed and have a start for each player.
    MatchPlay(Match match, std::uint64_t seed);

    const Match &match() const { return m_match; }
    const std::shared_ptr<Session> &session() const { return m_session; }
    /// Of that session, from 0.
    int round() const { return m_round; }
    /// Every person is out for good, so the computers finish the round quickly.
    bool isLeftToComputers() const;

    void beginAgain();
    void playNextRound();

signals:
    void sessionChanged();
    void ended(const beansnake::Match &match);

private:
    void setUpRound();

    Match m_match;
    Random m_seeds;
    int m_round = 0;
    std::shared_ptr<Session> m_session;
};

} // namespace beansnake
