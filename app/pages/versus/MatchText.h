#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/play/Card.h"
#include "core/game/Match.h"

namespace beansnake {

/// What a match says, in the user's language. Snakes and rounds count from 0.
class MatchText
{
    Q_DECLARE_TR_FUNCTIONS(MatchText)

public:
    /// The first person in a match goes by that name, unless it is empty.
    explicit MatchText(const KeyMap &keys, QString playerName = {})
        : m_keys(keys)
        , m_playerName(std::move(playerName))
    {
    }

    static QString snakeName(int snake);
    QString nameOf(const Match &match, int snake) const;
    /// As player(), with the pad that takes the seat if there is one.
    QString seat(const QList<Player> &players, int snake) const;
    /// Such as "WASD" or "Computer, hard".
    QString player(Player player) const;

    Card ready(const Match &match) const;
    static Card countdown(const Match &match, int ticksLeft);
    static Card hurried();
    static Card menu();
    /// The match ends with the round that was played in that game.
    Card result(const Match &match, const Game &game) const;
    QString roundOutcome(const Match &match, const Game &game) const;

private:
    static QString reason(const Game &game);

    const KeyMap &m_keys;
    QString m_playerName;
};

} // namespace beansnake
