#include "app/cli/Commands.h"

#include "app/cli/AutoplayCommand.h"
#include "app/cli/CommandLine.h"
#include "app/cli/Report.h"
#include "app/cli/RunCommand.h"
#include "app/cli/SearchCommands.h"
#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/SafeFile.h"

namespace beansnake {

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
    // Only "convert" writes what it read, so only it may write in place.
    if (invocation.output && invocation.command != Command::Convert
        && isSameFile(*invocation.output, invocation.files.first())) {
        console::printError(
            tr("%1: This is the file being played, which is never overwritten. Choose another name.")
                .arg(*invocation.output));
        return ExitStatus::BadCall;
    }
    ExitStatus worst = ExitStatus::Fine;
    switch (invocation.command) {
    case Command::Check:
        for (const QString &file : invocation.files)
            worst = std::max(worst, check(file, invocation.json));
        return worst;
    case Command::Run:
        return RunCommand::execute(invocation);
    case Command::Solve:
        return SearchCommands::solve(invocation);
    case Command::Analyse:
        return SearchCommands::analyse(invocation);
    case Command::Fill:
        return SearchCommands::fill(invocation);
    case Command::Autoplay:
        return AutoplayCommand::execute(invocation);
    case Command::Convert:
        return convert(invocation);
    case Command::Levels:
        return listLevels(invocation.json);
    case Command::Version:
        console::printLine("beansnake " + QCoreApplication::applicationVersion());
        return ExitStatus::Fine;
    default:
        for (const QString &line : CommandLine::helpLines())
            console::printLine(line);
        return ExitStatus::Fine;
    }
}

ExitStatus Commands::check(const QString &file, bool json)
{
    const Read<LevelFile> loaded = loadLevel(LevelSource::named(file));
    if (!loaded)
        return reportFileError(file, loaded.error());
    const Level &level = loaded->level;
    QList<Problem> problems = findProblems(level);
    for (const ImportNote &note : loaded->notes)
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

ExitStatus Commands::convert(const Invocation &invocation)
{
    const std::optional<Level> level = levelOf(invocation);
    if (!level)
        return ExitStatus::BadCall;
    if (invocation.asCode)
        return writeCode(invocation, *level);
    if (invocation.output) {
        if (const auto error = saveLevel(*invocation.output, *level))
            return reportFileError(*invocation.output, *error);
    } else {
        const Json json = levelToJson(*level);
        console::printBytes((invocation.json ? json.onOneLine() : json).toUtf8());
    }
    return ExitStatus::Fine;
}

ExitStatus Commands::writeCode(const Invocation &invocation, const Level &level)
{
    const Read<QString> code = shareCodeOf(level);
    if (!code)
        return reportFileError(invocation.files.first(), code.error());
    if (invocation.output) {
        if (const auto error = writeFile(*invocation.output, code->toLatin1() + '\n'))
            return reportFileError(*invocation.output, *error);
    } else if (invocation.json) {
        console::printJson({{"code", *code}});
    } else {
        console::printLine(*code);
    }
    return ExitStatus::Fine;
}

ExitStatus Commands::listLevels(bool json)
{
    for (const LevelPack &pack : builtinPacks()) {
        for (const LevelSource &source : pack.levels) {
            const QString &id = source.value;
            const Read<LevelFile> loaded = loadLevel(source);
            if (!loaded)
                return reportFileError(source.stored(), loaded.error());
            const Level &level = loaded->level;
            if (json) {
                console::printJson({{"goal", keyword(level.goal)},
                                    {"id", id},
                                    {"name", level.name},
                                    {"pack", pack.name}});
            } else {
                console::printLine(id.leftJustified(32) + u' '
                                   + keyword(level.goal).leftJustified(9)
                                   + translatedLevelText(level.name));
            }
        }
    }
    return ExitStatus::Fine;
}

} // namespace beansnake
