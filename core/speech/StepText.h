#pragma once

#include "core/game/Game.h"

#include <QCoreApplication>
#include <QStringList>

namespace beansnake {

/// What a screen reader says of a solo game's step, as sentences in the user's language. The game
/// is as the step left it.
class StepText
{
    Q_DECLARE_TR_FUNCTIONS(StepText)

public:
    /// Empty for a crash. That, like a win, is for the result to tell.
    static QStringList of(const Game &game, const Step &step);
    /// Whether a player who counts their own moves no longer knows where the head is.
    static bool losesPlace(const Game &game, const Step &step);
    /// Such as "The next moves: up, left."
    static QString nextMoves(const Moves &moves);

private:
    static QString of(const Game &game, const GameEvent &event);
};

} // namespace beansnake
