#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/common/Card.h"
#include "core/game/Match.h"

namespace beansnake {

/// What a match says, in the user's language. Snakes and rounds count from 0.
class MatchText
{
    Q_DECLARE_TR_FUNCTIONS(MatchText)

public:
    static QString snakeName(int snake);
    /// Such as "WASD" or "Computer, hard".
    static QString player(Player player, const KeyMap &keys);

    static Card ready(const Match &match);
    static Card countdown(const Match &match, int ticksLeft);
    static Card hurried();
    static Card menu();
    /// The match ends with the round that was played in that game.
    static Card result(const Match &match, const Game &game, const KeyMap &keys);
    static QString roundOutcome(const Game &game);

private:
    static QString reason(const Game &game);
};

} // namespace beansnake
