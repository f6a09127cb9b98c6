#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/play/Card.h"
#include "core/game/Match.h"

#include <QCoreApplication>

namespace beansnake {

/// What a match says, in the user's language. Snakes and rounds count from 0.
class MatchText
{
    Q_DECLARE_TR_FUNCTIONS(MatchText)

public:
    explicit MatchText(const KeyMap &keys)
        : m_keys(keys)
    {
    }

    static QString nameOf(const Match &match, int snake);
    /// Each with that name.
    static QList<Player> namedPlayers(const Match &match);
    /// Such as "WASD", "Gamepad 2" or "Computer, hard".
    QString control(const Player &player) const;
    static QString round(const Match &match, int round);
    static QString effectOf(Pickup pickup);

    Card ready(const Match &match) const;
    static Card countdown(const Match &match, int ticksLeft);
    static Card hurried();
    static Card menu();
    /// The match ends with the round that was played in that game.
    static Card result(const Match &match, const Game &game, const QString &lastNews);
    static QString roundOutcome(const Match &match, const Game &game);
    static QString matchOutcome(const Match &match);
    /// What is worth telling of the step that led to the game, such as who got whom.
    static QStringList news(const Match &match, const Game &game, const Step &step);

private:
    static QString reason(const Game &game);
    static QString crash(const Match &match, const Step &step, const GameEvent &event);

    const KeyMap &m_keys;
};

} // namespace beansnake
