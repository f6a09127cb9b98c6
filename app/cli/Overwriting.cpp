#include "app/cli/Overwriting.h"

#include "app/cli/Console.h"
#include "core/formats/Carrier.h"
#include "core/formats/LevelFile.h"
#include "core/formats/code/CodeCauses.h"
#include "core/formats/import/ImportCauses.h"
#include "core/io/SafeFile.h"

#include <QRegularExpression>

namespace beansnake {

namespace {

/// One with a typing error, or from a newer release, is somebody's work too.
bool resemblesLevel(const QString &path, const FileError &error)
{
    static const QRegularExpression levelKey(R"re((?i)"\s*(map|levels)\s*")re");
    static const QRegularExpression replayKey(R"re((?i)"\s*level\s*"\s*:)re");
    const Read<QByteArray> bytes = readFile(path, maxPackMiB);
    // Without zeros, the keys are also found in UTF-16.
    const QString text =
        QString::fromLatin1(bytes ? QByteArray(*bytes).replace('\0', "") : QByteArray());
    return error.code == cause::codeVersion
           || (text.contains(levelKey) && !text.contains(replayKey));
}

} // namespace

bool Overwriting::mayStart(const Invocation &invocation)
{
    if (!invocation.output)
        return true;
    const bool isRead = std::ranges::any_of(invocation.files, [&](const QString &file) {
        return isSameFile(*invocation.output, LevelSource::named(file).value);
    });
    if (isRead && invocation.force) {
        const Read<LevelFile> file = loadLevel(LevelSource::file(*invocation.output));
        return !file || !file->isImport
               || refuse(invocation, describe(FileError{cause::isImportedFile}));
    }
    // Only "convert" writes what it read, so only it may write in place.
    if (isRead && invocation.command != Command::Convert)
        return refuse(invocation,
                      tr("This is a file being read, which is never overwritten without --force."));
    const bool records = invocation.command == Command::Run
                         || invocation.command == Command::Autoplay
                         || invocation.command == Command::Match;
    return !records || mayWrite(invocation, Replay(), {});
}

bool Overwriting::mayWrite(const Invocation &invocation, const Shareable &thing,
                           const QByteArray &bytes)
{
    if (!invocation.output || invocation.force)
        return true;
    const QString &path = *invocation.output;
    const QString wouldReplace =
        tr("This holds a level or a pack. Choose another name, or replace it with --force.");
    const Read<QList<Content>> contents = loadContents(LevelSource::file(path));
    if (!contents)
        return !resemblesLevel(path, contents.error()) || refuse(invocation, wouldReplace);
    const Read<QByteArray> before = readFile(path, maxPackMiB);
    if (before && *before == bytes)
        return true;
    // A page or a picture is itself only in that form, and then loses nothing by being drawn again.
    const Carrier carrier = carriedIn(bytes).carrier;
    const bool isSameForm = before && carriedIn(*before).carrier == carrier;
    const bool isDrawn = carrier != Carrier::None;
    const auto *newLevel = std::get_if<Level>(&thing);
    const auto *newPack = std::get_if<Pack>(&thing);
    for (const Content &content : *contents) {
        const auto *level = std::get_if<LevelFile>(&content);
        const auto *pack = std::get_if<PackFile>(&content);
        if (level == nullptr && pack == nullptr)
            continue;
        const bool isItself =
            level != nullptr
                ? newLevel != nullptr && level->level == *newLevel && (isDrawn || !level->isImport)
                : newPack != nullptr && pack->pack == *newPack && pack->badLevels.isEmpty()
                      && (isDrawn || pack->codes.isEmpty());
        if (!isItself || !isSameForm)
            return refuse(invocation, wouldReplace);
        if (level != nullptr ? level->hasComments : pack->hasComments)
            return refuse(
                invocation,
                tr("Its comments would be dropped. Choose another name, or replace it with --force."));
    }
    return true;
}

bool Overwriting::refuse(const Invocation &invocation, const QString &cause)
{
    console::printError(*invocation.output + ": " + cause);
    return false;
}

} // namespace beansnake
