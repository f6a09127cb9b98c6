#include "app/cli/Commands.h"

#include "app/cli/AutoplayCommand.h"
#include "app/cli/CommandLine.h"
#include "app/cli/MatchCommand.h"
#include "app/cli/Overwriting.h"
#include "app/cli/Report.h"
#include "app/cli/RunCommand.h"
#include "app/cli/SearchCommands.h"
#include "app/cli/WriteCommands.h"
#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/formats/json/ContentCauses.h"
#include "core/solver/maker/PuzzleMaker.h"

namespace beansnake {

namespace {

void printEntry(const QString &id, const Level &level, const QString &shownName,
                const QString &pack, bool json)
{
    if (json)
        console::printJson(
            {{"goal", keyword(level.goal)}, {"id", id}, {"name", level.name}, {"pack", pack}});
    else
        console::printLine(id.leftJustified(32) + u' ' + keyword(level.goal).leftJustified(9)
                           + shownName);
}

} // namespace

ExitStatus Commands::execute(const Invocation &invocation)
{
    const ExitStatus status = dispatch(invocation);
    if (console::flush())
        return status;
    console::printError(tr("The output could not be written."));
    return ExitStatus::BadCall;
}

ExitStatus Commands::dispatch(const Invocation &invocation)
{
    if (!Overwriting::mayStart(invocation))
        return ExitStatus::BadCall;
    ExitStatus worst = ExitStatus::Fine;
    switch (invocation.command) {
    case Command::Check:
        for (const QString &file : invocation.files)
            worst = std::max(worst,
                             forEachLevel(file, [&](const QString &name, const LevelFile &loaded) {
                                 return check(name, loaded, invocation.json);
                             }));
        return worst;
    case Command::Run:
        return RunCommand::execute(invocation);
    case Command::Solve:
        return SearchCommands::solve(invocation);
    case Command::Analyse:
        return SearchCommands::analyse(invocation);
    case Command::Fill:
        return SearchCommands::fill(invocation);
    case Command::Match:
        return MatchCommand::execute(invocation);
    case Command::Autoplay:
        return AutoplayCommand::execute(invocation);
    case Command::Convert:
        return WriteCommands::convert(invocation);
    case Command::Pack:
        return WriteCommands::pack(invocation);
    case Command::Generate:
        return WriteCommands::write(invocation, *makePuzzle(invocation.recipe));
    case Command::Levels:
        return invocation.files.isEmpty() ? listLevels(invocation.json)
                                          : listPack(invocation.files.first(), invocation.json);
    case Command::Version:
        console::printLine("beansnake " + QCoreApplication::applicationVersion());
        return ExitStatus::Fine;
    default:
        for (const QString &line : CommandLine::helpLines())
            console::printLine(line);
        return ExitStatus::Fine;
    }
}

ExitStatus Commands::check(const QString &file, const LevelFile &loaded, bool json)
{
    const Level &level = loaded.level;
    QList<Problem> problems = findProblems(level);
    for (const ImportNote &note : loaded.notes)
        problems.append({Problem::Code::ImportNote, note.cells, describe(note)});
    const bool ok = std::ranges::none_of(problems, &Problem::isError);

    if (json) {
        const auto toJson = [](const Problem &problem) {
            return Json::object({{"cells", Json::cells(problem.cells)},
                                 {"code", keyword(problem.code)},
                                 {"message", describe(problem)},
                                 {"severity", problem.isError() ? "error" : "warning"}});
        };
        console::printJson({{"file", file},
                            {"height", level.map.height()},
                            {"name", displayName(level, LevelSource::named(file))},
                            {"ok", ok},
                            {"problems", Json::list(problems, toJson)},
                            {"width", level.map.width()}});
    } else {
        if (problems.isEmpty())
            console::printLine(tr("%1: no problems").arg(file));
        for (const Problem &problem : problems) {
            const QString pattern =
                problem.isError() ? tr("%1: error: %2 [%3]") : tr("%1: warning: %2 [%3]");
            console::printLine(pattern.arg(file, describe(problem), keyword(problem.code)));
        }
    }
    return ok ? ExitStatus::Fine : ExitStatus::LevelError;
}

ExitStatus Commands::listPack(const QString &file, bool json)
{
    const Read<QList<Content>> contents = loadContents(LevelSource::named(file));
    const auto *pack = contents ? std::get_if<PackFile>(&contents->first()) : nullptr;
    if (pack == nullptr)
        return reportFileError(file, contents ? FileError{cause::notAPack} : contents.error());
    for (int number = 1; number <= pack->size(); ++number) {
        if (const Read<Level> level = pack->levelAt(number))
            printEntry(memberName(file, number), *level, level->name, pack->pack.name, json);
    }
    return reportBadLevels(file, *pack);
}

ExitStatus Commands::listLevels(bool json)
{
    for (const LevelPack &pack : builtinPacks()) {
        for (const LevelSource &source : pack.levels) {
            const Read<LevelFile> loaded = loadLevel(source);
            if (!loaded)
                return reportFileError(source.stored(), loaded.error());
            printEntry(source.value, loaded->level, translatedLevelText(loaded->level.name),
                       pack.name, json);
        }
    }
    return ExitStatus::Fine;
}

} // namespace beansnake
