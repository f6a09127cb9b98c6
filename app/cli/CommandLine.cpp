#include "app/cli/CommandLine.h"

#include "app/cli/QtOptions.h"
#include "app/language/Catalogues.h"
#include "app/language/Language.h"
#include "core/formats/json/JsonCauses.h"
#include "core/game/Match.h"
#include "core/io/FileError.h"
#include "core/solver/analysis/Difficulty.h"

#include <limits>

namespace beansnake {

namespace {

struct CommandForm
{
    Command command;
    const char *name;
    Range files;
    /// The options that it takes besides --lang.
    const char *options;
    const char *usage;
    const char *summary;
};

constexpr std::array commandForms{
    CommandForm{
        Command::Play,
        "",
        {0, 1},
        "goal speed seed",
        "[FILE] [--goal eat-all|classic] [--speed 0..10] [--seed N]",
        QT_TRANSLATE_NOOP("CommandLine", "Opens the game. The options hold for this run only.")},
    CommandForm{Command::Edit,
                "edit",
                {0, 1},
                "",
                "edit [FILE]",
                QT_TRANSLATE_NOOP("CommandLine", "Opens the level editor.")},
    CommandForm{Command::Check,
                "check",
                {1, std::numeric_limits<int>::max()},
                "json",
                "check FILE... [--json]",
                QT_TRANSLATE_NOOP("CommandLine", "Lists each level's problems.")},
    CommandForm{Command::Run,
                "run",
                {1, 1},
                "json moves seed record force",
                "run FILE [--moves MOVES] [--seed N] [--record OUT [--force]] [--json]",
                QT_TRANSLATE_NOOP("CommandLine",
                                  "Plays the moves (U, D, L, R) on a level, or plays a replay.")},
    CommandForm{
        Command::Solve,
        "solve",
        {1, 1},
        "json budget after",
        "solve FILE [--after MOVES] [--budget STATES] [--json]",
        QT_TRANSLATE_NOOP("CommandLine",
                          "Decides whether all the beans can be eaten, and in how few moves.")},
    CommandForm{
        Command::Analyse,
        "analyse",
        {1, 1},
        "json budget most",
        "analyse FILE [--most N] [--budget STATES] [--json]",
        QT_TRANSLATE_NOOP(
            "CommandLine",
            "Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.")},
    CommandForm{Command::Fill,
                "fill",
                {1, 1},
                "json budget",
                "fill FILE [--budget STATES] [--json]",
                QT_TRANSLATE_NOOP("CommandLine", "Looks for a round through every open cell.")},
    CommandForm{Command::Autoplay,
                "autoplay",
                {1, 1},
                "json games seed record force",
                "autoplay FILE [--games N] [--seed N] [--record OUT [--force]] [--json]",
                QT_TRANSLATE_NOOP("CommandLine", "Lets the autopilot play.")},
    CommandForm{
        Command::Match,
        "match",
        {1, 1},
        "json seat mode no-pickups rounds seed record force",
        "match FILE --seat SEAT --seat SEAT... [--mode survival|feast|showdown] [--no-pickups] [--rounds N] [--seed N] [--record OUT [--force]] [--json]",
        QT_TRANSLATE_NOOP(
            "CommandLine",
            "Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.")},
    CommandForm{
        Command::Convert,
        "convert",
        {1, 1},
        "json to budget o output force",
        "convert FILE [--to json|code|html|gif|png] [-o OUT [--force]] [--json]",
        QT_TRANSLATE_NOOP(
            "CommandLine",
            "Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.")},
    CommandForm{Command::Pack,
                "pack",
                {1, std::numeric_limits<int>::max()},
                "json name to budget o output force",
                "pack FILE... [--name TEXT] [--to json|code] [-o OUT [--force]] [--json]",
                QT_TRANSLATE_NOOP("CommandLine", "Writes the levels as one pack, in that order.")},
    CommandForm{
        Command::Generate,
        "generate",
        {0, 0},
        "json seed date difficulty o output force",
        "generate [--seed N | --date YYYY-MM-DD] [--difficulty 1-5] [-o OUT [--force]] [--json]",
        QT_TRANSLATE_NOOP("CommandLine", "Writes a new puzzle, or that of a day.")},
    CommandForm{Command::Levels,
                "levels",
                {0, 1},
                "json",
                "levels [PACK] [--json]",
                QT_TRANSLATE_NOOP("CommandLine", "Lists the built-in levels, or those of a pack.")},
};

} // namespace

CommandLine::CommandLine(QStringList arguments)
    : m_arguments(std::move(arguments))
    , m_qtOptions(takeQtOptions(m_arguments))
{
    m_parser.addOptions({QCommandLineOption(QStringList{"h", "help"}),
                         QCommandLineOption(QStringList{"v", "version"}),
                         QCommandLineOption("json"), QCommandLineOption("force"),
                         QCommandLineOption(QStringList{"o", "output"}, {}, "value")});
    for (const char *name : {"lang", "goal", "speed", "seed", "budget", "games", "most", "moves",
                             "after", "name", "record", "to", "date", "difficulty"})
        m_parser.addOption(QCommandLineOption(name, {}, "value"));
    for (const char *name : {"seat", "mode", "rounds"})
        m_parser.addOption(QCommandLineOption(name, {}, "value"));
    m_parser.addOption(QCommandLineOption("no-pickups"));
    m_parser.parse(m_arguments);
}

QString CommandLine::language() const
{
    return m_parser.value("lang");
}

Expected<Invocation, QString> CommandLine::invocation()
{
    // Parsed again, because Qt words its error in the language of the moment.
    if (!m_parser.parse(m_arguments))
        return m_parser.errorText();
    if (m_parser.isSet("help"))
        return Invocation{Command::Help};
    if (m_parser.isSet("version"))
        return Invocation{Command::Version};

    Invocation invocation{.namesPlatform =
                              m_qtOptions.contains("platform") || m_qtOptions.contains("display"),
                          .namesStyle = m_qtOptions.contains("style")};
    if (const auto error = readCommand(invocation))
        return *error;
    if (const auto error = readOptions(invocation))
        return *error;
    return invocation;
}

std::optional<QString> CommandLine::readCommand(Invocation &invocation) const
{
    invocation.files = m_parser.positionalArguments();
    auto form = std::find_if(
        commandForms.begin() + 1, commandForms.end(),
        [&](const CommandForm &candidate) { return invocation.files.value(0) == candidate.name; });
    if (form != commandForms.end())
        invocation.files.removeFirst();
    else if (invocation.files.size() > 1)
        return tr("There is no command “%1”, and the game opens only one file.")
            .arg(invocation.files.first());
    else
        form = commandForms.begin();
    invocation.command = form->command;

    const QString usage = QString("beansnake ") + form->usage;
    if (!form->files.contains(invocation.files.size()))
        return tr("Wrong number of files. The form is: %1").arg(usage);
    for (const QString &option : m_parser.optionNames()) {
        if (option != "lang" && !QString(form->options).split(u' ').contains(option))
            return tr("The option “%1” does not belong here. The form is: %2").arg(option, usage);
    }
    return std::nullopt;
}

std::optional<QString> CommandLine::readOptions(Invocation &invocation) const
{
    bool ok = true;
    invocation.json = m_parser.isSet("json");
    invocation.force = m_parser.isSet("force");
    if (m_parser.isSet("lang")) {
        invocation.language = Language::match(language());
        if (!invocation.language)
            return refusal("lang", catalogueCodes().join(u'|'));
    }
    if (m_parser.isSet("goal")) {
        invocation.goal = fromKeyword<Goal>(m_parser.value("goal"), goalKeywords);
        if (!invocation.goal)
            return refusal("goal", "eat-all|classic");
    }
    if (m_parser.isSet("speed")) {
        invocation.speed = m_parser.value("speed").toInt(&ok);
        if (!ok || !speedRange.contains(*invocation.speed))
            return refusal("speed", QString("%1..%2").arg(speedRange.min).arg(speedRange.max));
    }
    if (m_parser.isSet("seed")) {
        invocation.seed = m_parser.value("seed").toULongLong(&ok);
        if (!ok)
            return refusal("seed", QString("0..%1").arg(std::numeric_limits<std::uint64_t>::max()));
    }
    if (m_parser.isSet("budget")) {
        invocation.budget = m_parser.value("budget").toLongLong(&ok);
        if (!ok || *invocation.budget < 0)
            return refusal("budget", QString("0..%1").arg(std::numeric_limits<qint64>::max()));
    }
    for (const auto &[option, count] :
         {std::pair("games", &invocation.games), {"most", &invocation.mostOrders}}) {
        if (!m_parser.isSet(option))
            continue;
        *count = m_parser.value(option).toInt(&ok);
        if (!ok || *count < 1)
            return refusal(option, QString("1..%1").arg(std::numeric_limits<int>::max()));
    }
    for (const QString option : {"moves", "after"}) {
        if (!m_parser.isSet(option))
            continue;
        const auto moves = parseMoves(m_parser.value(option));
        if (!moves) {
            return describe({.code = cause::badMove,
                             .key = "--" + option,
                             .found = moves.error().letter,
                             .number = moves.error().number});
        }
        invocation.moves = *moves;
    }
    invocation.name = m_parser.value("name");
    if (limited(invocation.name, maxNameLength) != invocation.name)
        return describe({.code = cause::textTooLong, .key = "--name", .range = {0, maxNameLength}});
    if (m_parser.isSet("to")) {
        const auto target = fromKeyword<Target>(m_parser.value("to"),
                                                std::array{"json", "code", "html", "gif", "png"});
        invocation.target = target.value_or(Target::Json);
        const bool converts = invocation.command == Command::Convert;
        if (!target || (invocation.draws() && !converts))
            return refusal("to", converts ? "json|code|html|gif|png" : "json|code");
        if (target > Target::Html && !m_parser.isSet("output"))
            return tr("A picture needs a file: name one with -o.");
    }
    for (const char *option : {"record", "output"}) {
        if (m_parser.isSet(option))
            invocation.output = m_parser.value(option);
    }
    if (invocation.command == Command::Match)
        return readMatch(invocation);
    return invocation.command == Command::Generate ? readRecipe(invocation) : std::nullopt;
}

std::optional<QString> CommandLine::readRecipe(Invocation &invocation) const
{
    Recipe &recipe = invocation.recipe;
    recipe = Recipe::anyAt(recipe.difficulty);
    recipe.seed = invocation.seed.value_or(recipe.seed);
    if (m_parser.isSet("date")) {
        if (invocation.seed)
            return tr("Give --seed or --date, not both.");
        const QDate day = QDate::fromString(m_parser.value("date"), "yyyy-MM-dd");
        if (!day.isValid())
            return refusal("date", "YYYY-MM-DD");
        recipe = Recipe::daily(day);
    }
    if (m_parser.isSet("difficulty")) {
        const int difficulty = m_parser.value("difficulty").toInt();
        if (!difficultyRange.contains(difficulty))
            return refusal("difficulty",
                           QString("%1..%2").arg(difficultyRange.min).arg(difficultyRange.max));
        // At another difficulty it is no longer the puzzle of that day.
        if (difficulty != recipe.difficulty)
            recipe = {recipe.seed, difficulty};
    }
    return std::nullopt;
}

std::optional<QString> CommandLine::readMatch(Invocation &invocation) const
{
    const auto mode = fromKeyword<Mode>(m_parser.value("mode"), modeKeywords);
    if (m_parser.isSet("mode") && !mode)
        return refusal("mode", QStringList(modeKeywords.begin(), modeKeywords.end()).join(u'|'));
    MatchRules &rules = invocation.matchRules;
    rules.mode = mode.value_or(Mode::Survival);
    rules.hasPickups = rowOf(rules.mode).isParty && !m_parser.isSet("no-pickups");
    invocation.rounds = m_parser.isSet("rounds") ? m_parser.value("rounds").toInt() : 1;
    if (!matchLengthRange.contains(invocation.rounds))
        return refusal("rounds",
                       QString("%1..%2").arg(matchLengthRange.min).arg(matchLengthRange.max));

    for (const QString &seat : m_parser.values("seat")) {
        const auto place = fromKeyword<int>(seat, controlKeywords);
        if (const Skill *skill = place ? std::get_if<Skill>(&allControls[*place]) : nullptr)
            invocation.seats.append({*skill});
        else if (seat.startsWith("run:") && !seat.mid(4).trimmed().isEmpty())
            invocation.seats.append({std::nullopt, seat.mid(4)});
        else
            return tr("--%1 takes %2, not “%3”.")
                .arg("seat", "easy|normal|hard|master|run:COMMAND", seat);
    }
    if (!playerCountRange.contains(invocation.seats.size()))
        return tr("A match needs --seat two to four times.");
    return std::nullopt;
}

QString CommandLine::refusal(const QString &option, const QString &allowed) const
{
    return tr("--%1 takes %2, not “%3”.").arg(option, allowed, m_parser.value(option));
}

QStringList CommandLine::helpLines()
{
    QStringList lines{tr("Beansnake, a Snake game."), {}};
    for (const CommandForm &form : commandForms)
        lines << QString("  beansnake ") + form.usage << "      " + tr(form.summary);
    return lines
           << QString()
           << tr("FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.")
           << tr("--json prints one JSON object a line. --lang %1 chooses the language.")
                  .arg(catalogueCodes().join(u'|'))
           << tr("-o and --record replace a level or a pack only with --force.")
           << tr("--help shows this text, and --version the version.") << QString()
           << tr("Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.");
}

} // namespace beansnake
