#include "app/cli/Report.h"

#include "core/check/LevelCheck.h"
#include "core/check/PieceText.h"
#include "core/io/SafeFile.h"

#include <QCoreApplication>

namespace beansnake {

ExitStatus reportFileError(const QString &file, const FileError &error)
{
    console::printError(file + ": " + describe(error));
    return ExitStatus::BadCall;
}

bool acceptImport(const Invocation &invocation, const LevelFile &loaded)
{
    const QString &file = invocation.files.first();
    if (loaded.isImport && invocation.output && isSameFile(*invocation.output, file)) {
        reportFileError(*invocation.output, {FileError::Code::IsImportedFile});
        return false;
    }
    for (const ImportNote &note : loaded.notes)
        console::printError(file + ": " + describe(note) + " [" + keyword(Problem::Code::ImportNote)
                            + u']');
    return true;
}

std::optional<Level> levelOf(const Invocation &invocation)
{
    const Read<LevelFile> loaded = loadLevel(LevelSource::named(invocation.files.first()));
    if (!loaded)
        reportFileError(invocation.files.first(), loaded.error());
    return loaded && acceptImport(invocation, *loaded) ? std::optional(loaded->level)
                                                       : std::nullopt;
}

bool reportLevelErrors(const QString &file, const Level &level)
{
    const QList<Problem> errors = findErrors(level);
    for (const Problem &error : errors)
        console::printError(file + ": " + describe(error) + " [" + keyword(error.code) + u']');
    return !errors.isEmpty();
}

QString outcomeOf(const Game &game)
{
    switch (game.player().crashCause) {
    case Obstacle::Edge:
        return QCoreApplication::translate("RunCommand", "Crashed into the edge.");
    case Obstacle::Wall:
        return QCoreApplication::translate("RunCommand", "Crashed into a wall.");
    case Obstacle::Self:
        return QCoreApplication::translate("RunCommand", "Crashed into itself.");
    case Obstacle::Piece:
        return QCoreApplication::translate("RunCommand", "Crashed. %1")
            .arg(PieceText::crash(game.pieceAt(game.player().crashCell)));
    case Obstacle::Rival:
    case Obstacle::None:
        break;
    }
    return game.state() == GameState::Won
               ? QCoreApplication::translate("RunCommand", "Won.")
               : QCoreApplication::translate("RunCommand", "Still playing.");
}

} // namespace beansnake
