#pragma once

#include "core/check/Problem.h"
#include "core/game/Game.h"

namespace beansnake {

/// All of a level's problems, errors first.
QList<Problem> findProblems(const Level &level);

/// Only the problems that stop it from being played.
QList<Problem> findErrors(const Level &level);

/// Whether the moves win an eat-all level on the last of them.
bool isSolution(const Level &level, const Moves &moves);
/// The same from the middle of an eat-all game.
bool winsOnLastMove(Game game, const Moves &moves);

/// Warnings for whoever draws an arena: starts whose snakes meet head on within three moves.
QList<Problem> findFacingStarts(const Level &level);

} // namespace beansnake
