#include "app/cli/WriteCommands.h"

#include "app/cli/DrawCommand.h"
#include "app/cli/Overwriting.h"
#include "app/cli/Report.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/ReplayJson.h"
#include "core/game/Run.h"
#include "core/io/SafeFile.h"
#include "core/solver/Flaws.h"
#include "core/solver/search/SolveOptions.h"

namespace beansnake {

ExitStatus WriteCommands::convert(const Invocation &invocation)
{
    const QString &file = invocation.files.first();
    const Read<QList<Content>> contents = loadContents(LevelSource::named(file));
    if (!contents)
        return reportFileError(file, contents.error());
    if (contents->size() > 1)
        console::printError(file + ": " + describe(ImportNote{ImportNote::Code::CodesDropped}));

    const Content &content = contents->first();
    if (invocation.draws())
        return DrawCommand(invocation).draw(content);
    if (const auto *level = std::get_if<LevelFile>(&content))
        return acceptImport(invocation, *level) ? write(invocation, level->level)
                                                : ExitStatus::BadCall;
    // In place it would lose the moves, a bad level, or the rest of a message.
    const auto *pack = std::get_if<PackFile>(&content);
    if ((pack == nullptr || !pack->badLevels.isEmpty() || !pack->codes.isEmpty())
        && !acceptImport(invocation, {.isImport = true}))
        return ExitStatus::BadCall;
    if (pack != nullptr) {
        const ExitStatus status = reportBadLevels(file, *pack);
        return pack->pack.levels.isEmpty() ? status
                                           : std::max(status, writePack(invocation, pack->pack));
    }
    if (const auto *match = std::get_if<Match>(&content)) {
        if (invocation.target != Target::Code)
            return write(invocation, match->arenas.first());
        console::printError(tr("%1: A match has no code. Send its file.").arg(file));
        return ExitStatus::BadCall;
    }

    const auto &replay = std::get<Replay>(content);
    if (invocation.target != Target::Code)
        return write(invocation, replay.level);
    if (reportLevelErrors(file, replay.level))
        return ExitStatus::LevelError;
    const Expected<Run, BadSpawn> run = Run::of(replay);
    return run ? write(invocation, run->replay()) : reportFileError(file, toFileError(run.error()));
}

ExitStatus WriteCommands::pack(const Invocation &invocation)
{
    Pack pack{{invocation.name}};
    for (const QString &file : invocation.files) {
        const ExitStatus status =
            forEachLevel(file, [&](const QString &name, const LevelFile &loaded) {
                for (const ImportNote &note : loaded.notes)
                    console::printError(name + ": " + describe(note));
                pack.levels.append(loaded.level);
                return ExitStatus::Fine;
            });
        if (status != ExitStatus::Fine)
            return status;
        if (pack.levels.size() > packSizeRange.max) {
            console::printError(
                tr("%1: A pack holds at most %2 levels.").arg(file).arg(packSizeRange.max));
            return ExitStatus::BadCall;
        }
    }
    const auto isBySameAuthor = [&pack](const Level &level) {
        return level.author == pack.levels.first().author;
    };
    if (std::ranges::all_of(pack.levels, isBySameAuthor))
        pack.author = pack.levels.first().author;
    return writePack(invocation, pack);
}

ExitStatus WriteCommands::writePack(const Invocation &invocation, const Pack &pack)
{
    for (const Flaw &flaw : findFlaws(pack.levels, invocation.budget.value_or(defaultBudget),
                                      [](int) { return true; }))
        console::printError(tr("Level %1: %2").arg(QString::number(flaw.number), describe(flaw)));
    return write(invocation, pack);
}

ExitStatus WriteCommands::write(const Invocation &invocation, const Shareable &thing)
{
    const bool asCode = invocation.target == Target::Code;
    const Read<QString> code = asCode ? shareCodeOf(thing) : QString();
    if (const auto error = !code ? code.error() : asCode ? std::nullopt : oversizeOf(thing))
        return reportFileError(invocation.output.value_or(invocation.files.value(0)), *error);

    const Json json = asCode ? Json::object({{"code", *code}}) : toJson(thing);
    const QByteArray bytes = asCode ? code->toLatin1() + '\n' : json.toUtf8();
    if (!Overwriting::mayWrite(invocation, thing, bytes))
        return ExitStatus::BadCall;
    if (!invocation.output)
        console::printBytes(invocation.json ? json.onOneLine().toUtf8() : bytes);
    else if (const auto error = writeFile(*invocation.output, bytes))
        return reportFileError(*invocation.output, *error);
    return ExitStatus::Fine;
}

} // namespace beansnake
