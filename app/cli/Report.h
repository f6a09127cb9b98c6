#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"
#include "core/check/Problem.h"
#include "core/formats/LevelFile.h"
#include "core/game/Game.h"

namespace beansnake {

QString memberName(const QString &file, int number);
ExitStatus reportFileError(const QString &file, const FileError &error);

/// Prints an import's notes on standard error. False, with the reason printed, if the invocation
/// would write over the imported file.
bool acceptImport(const Invocation &invocation, const LevelFile &loaded);
/// The level that the invocation names. Nothing, with the reason printed, if the call is bad.
std::optional<Level> levelOf(const Invocation &invocation);

/// Prints them, and returns the status that they cause.
ExitStatus reportBadLevels(const QString &file, const PackFile &pack);
/// Calls it for the level that the argument names, or for each one of a pack or a message, with a
/// name that would find it again. Returns the highest status, after printing what cannot be read.
ExitStatus
forEachLevel(const QString &file,
             const std::function<ExitStatus(const QString &name, const LevelFile &)> &visit);

/// Prints the errors that stop a level from being played, and returns whether there are any.
bool reportLevelErrors(const QString &file, const Level &level);

/// How a solo game stands, as a sentence.
QString outcomeOf(const Game &game);

} // namespace beansnake
