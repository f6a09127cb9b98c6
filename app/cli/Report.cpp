#include "app/cli/Report.h"

#include "core/check/LevelCheck.h"

namespace beansnake {

QJsonArray cellsToJson(const QList<Cell> &cells)
{
    QJsonArray array;
    for (const Cell cell : cells)
        array.append(QJsonArray{cell.x(), cell.y()});
    return array;
}

ExitStatus reportFileError(const QString &file, const FileError &error)
{
    console::printError(file + ": " + describe(error));
    return ExitStatus::BadCall;
}

bool reportLevelErrors(const QString &file, const Level &level)
{
    const QList<Problem> errors = findErrors(level);
    for (const Problem &error : errors)
        console::printError(file + ": " + describe(error) + " [" + keyword(error.code) + u']');
    return !errors.isEmpty();
}

} // namespace beansnake
