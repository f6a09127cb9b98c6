#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"
#include "core/check/Problem.h"
#include "core/formats/LevelFile.h"
#include "core/game/Game.h"

namespace beansnake {

ExitStatus reportFileError(const QString &file, const FileError &error);

/// Prints an import's notes on standard error. False, with the reason printed, if the invocation
/// would write over the imported file.
bool acceptImport(const Invocation &invocation, const LevelFile &loaded);
/// The level that the invocation names. Nothing, with the reason printed, if the call is bad.
std::optional<Level> levelOf(const Invocation &invocation);

/// Prints the errors that stop a level from being played, and returns whether there are any.
bool reportLevelErrors(const QString &file, const Level &level);

/// How a solo game stands, as a sentence.
QString outcomeOf(const Game &game);

} // namespace beansnake
