#pragma once

#include "app/cli/Console.h"
#include "core/check/Problem.h"
#include "core/formats/FileError.h"
#include "core/game/Game.h"

#include <QJsonArray>

namespace beansnake {

QJsonArray cellsToJson(const QList<Cell> &cells);

ExitStatus reportFileError(const QString &file, const FileError &error);

/// Prints the errors that stop a level from being played, and returns whether there are any.
bool reportLevelErrors(const QString &file, const Level &level);

/// How a solo game stands, as a sentence.
QString outcomeOf(const Game &game);

} // namespace beansnake
