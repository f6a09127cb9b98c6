#include "app/cli/Report.h"

#include "core/check/LevelCheck.h"
#include "core/check/PieceText.h"
#include "core/formats/import/ImportCauses.h"
#include "core/formats/json/ContentCauses.h"
#include "core/io/SafeFile.h"

#include <QCoreApplication>

namespace beansnake {

QString memberName(const QString &file, int number)
{
    return file + u'#' + QString::number(number);
}

ExitStatus reportFileError(const QString &file, const FileError &error)
{
    console::printError(file + ": " + describe(error));
    return ExitStatus::BadCall;
}

bool acceptImport(const Invocation &invocation, const LevelFile &loaded)
{
    const QString &file = invocation.files.first();
    if (loaded.isImport && invocation.output && !invocation.force
        && isSameFile(*invocation.output, LevelSource::named(file).value)) {
        reportFileError(*invocation.output, {cause::isImportedFile});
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

ExitStatus reportBadLevels(const QString &file, const PackFile &pack)
{
    for (const BadLevel &bad : pack.badLevels)
        reportFileError(memberName(file, bad.number)
                            + (bad.name.isEmpty() ? QString() : " (" + bad.name + u')'),
                        bad.error);
    return pack.badLevels.isEmpty() ? ExitStatus::Fine : ExitStatus::BadCall;
}

ExitStatus forEachLevel(const QString &file,
                        const std::function<ExitStatus(const QString &, const LevelFile &)> &visit)
{
    const Read<QList<Content>> contents = loadContents(LevelSource::named(file));
    if (!contents)
        return reportFileError(file, contents.error());
    ExitStatus worst = ExitStatus::Fine;
    bool isFirstPack = true;
    for (const Content &content : *contents) {
        if (const auto *pack = std::get_if<PackFile>(&content)) {
            const QString whole = std::exchange(isFirstPack, false) ? file : pack->codes.trimmed();
            worst = std::max(worst, reportBadLevels(whole, *pack));
            for (int number = 1; number <= pack->size(); ++number) {
                if (const Read<Level> level = pack->levelAt(number))
                    worst = std::max(worst, visit(memberName(whole, number), {*level}));
            }
        } else {
            const auto *level = std::get_if<LevelFile>(&content);
            worst = std::max(worst, level != nullptr ? visit(file, *level)
                                                     : reportFileError(file, {cause::isReplay}));
        }
    }
    return worst;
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
