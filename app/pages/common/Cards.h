#pragma once

#include "app/pages/common/Card.h"
#include "app/session/Briefing.h"
#include "app/session/Session.h"

namespace beansnake {

/// What each phase of a game says, in the user's language.
class Cards
{
    Q_DECLARE_TR_FUNCTIONS(Cards)

public:
    explicit Cards(const KeyMap &keys)
        : m_keys(keys)
    {
    }

    Card ready(const GameModel &model, const Briefing &briefing) const;
    /// Nothing once there is one.
    static std::optional<Card> withoutSolution(const Advisor &advisor);
    /// What the autopilot or a hint has to say, unless that would get in the way.
    std::optional<Card> advice(const Session &session) const;
    Card paused() const;
    Card kept() const;
    static Card menu(GameModel::Phase phase);
    static Card countdown(int ticksLeft);
    Card result(const Session &session, const Briefing &briefing, const Standing &standing) const;

private:
    static QString aim(const Game &game);
    static QString setting(Rule rule, const Level &level);
    static QStringList remarks(const Session &session, const Briefing &briefing,
                               const Standing &standing);
    static QString outcome(const Game &game);
    QString howToGoOn() const;

    const KeyMap &m_keys;
};

} // namespace beansnake
