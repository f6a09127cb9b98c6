#pragma once

#include "app/cli/Console.h"
#include "core/check/Problem.h"
#include "core/formats/FileError.h"

#include <QJsonArray>

namespace beansnake {

QJsonArray cellsToJson(const QList<Cell> &cells);

ExitStatus reportFileError(const QString &file, const FileError &error);

/// Prints the errors that stop a level from being played, and returns whether there are any.
bool reportLevelErrors(const QString &file, const Level &level);

} // namespace beansnake
