#pragma once

#include "app/pages/play/Card.h"
#include "app/session/Briefing.h"
#include "app/session/SoloSession.h"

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

    /// The first pack's descriptions are its lessons, which the card for a ready game gives.
    static bool teaches(const Briefing &briefing);
    Card ready(const SoloSession &session, const Briefing &briefing, bool canUndoRestart) const;
    /// Nothing once there is one.
    static std::optional<Card> withoutSolution(const Advisor &advisor);
    /// What the autopilot or a hint has to say, unless that would get in the way.
    std::optional<Card> advice(const SoloSession &session) const;
    /// What stopped that move, in a few words.
    static QString obstacle(const Game &game, Direction direction);
    static Card bumped(const QString &obstacle, bool isStepByStep);
    Card paused() const;
    Card kept(const SoloSession &session) const;
    static Card menu(const SoloSession &session);
    static Card countdown(int ticksLeft);

private:
    std::optional<Card> hint(const SoloSession &session) const;
    static QString aim(const Game &game);
    static QString setting(Rule rule, const Level &level);
    QString howToGoOn() const;

    const KeyMap &m_keys;
};

} // namespace beansnake
