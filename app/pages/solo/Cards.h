#pragma once

#include "app/pages/common/Briefing.h"
#include "app/session/PlaySession.h"

namespace beansnake {

/// What each phase of a game says, in the user's language.
class Cards
{
    Q_DECLARE_TR_FUNCTIONS(Cards)

public:
    explicit Cards(const Preferences &preferences)
        : m_keys(preferences.keys)
    {
    }

    Card ready(const GameModel &model, const Briefing &briefing) const;
    /// Nothing once there is one.
    static std::optional<Card> withoutSolution(const Advisor &advisor);
    /// What the autopilot or a hint has to say, unless that would get in the way.
    std::optional<Card> advice(const PlaySession &session) const;
    Card paused() const;
    Card kept() const;
    static Card menu(GameModel::Phase phase);
    static Card countdown(int ticksLeft);
    Card result(const PlaySession &session, const Briefing &briefing,
                const Standing &standing) const;

private:
    static QString aim(const Game &game);
    static QString setting(Rule rule, const Level &level);
    static QStringList remarks(const PlaySession &session, const Briefing &briefing,
                               const Standing &standing);
    static QString outcome(const Game &game);
    QString howToGoOn() const;

    const KeyMap &m_keys;
};

} // namespace beansnake
