#include "app/library/LevelChoice.h"

#include "core/check/LevelCheck.h"
#include "core/check/RuleText.h"
#include "core/formats/LevelFile.h"
#include "core/formats/PackFolders.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/ReplayJson.h"
#include "core/level/Twist.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/maker/PuzzleMaker.h"

#include <QLocale>
#include <QRegularExpression>

namespace beansnake {

namespace {

LevelSource lastingSource(const LevelSource &source, const Level &level)
{
    if (source.kind != LevelSource::Kind::Text || source.member > 0)
        return source.absolute();
    const Read<QString> code = shareCodeOf(level);
    return code ? LevelSource::text(*code) : source;
}

} // namespace

LevelChoice LevelChoice::quick(const QuickGame &game)
{
    LevelChoice choice{.source = {LevelSource::Kind::QuickGame}, .quickGame = game};
    choice.level.map = emptyBoard({game.width, game.height});
    choice.level.edges = game.edges;
    choice.level.length = game.length;
    choice.level.beansAtOnce = game.beansAtOnce;
    choice.level.speed = game.speed;
    if (game.goal == Goal::Classic)
        choice.level.twists = game.twists;
    return choice;
}

LevelChoice LevelChoice::classic(const Mix &mix)
{
    return {mix.level(), {LevelSource::Kind::Classic}};
}

LevelChoice LevelChoice::dailyRun(QDate day)
{
    return {Mix::ofDay(day).level(), {LevelSource::Kind::Classic, day.toString(Qt::ISODate)}};
}

std::optional<LevelChoice> LevelChoice::generated(const Recipe &recipe,
                                                  const std::function<bool()> &isCancelled)
{
    const std::optional<Level> level = makePuzzle(recipe, isCancelled);
    return level ? std::optional(LevelChoice{*level, sourceOf(recipe)}) : std::nullopt;
}

LevelChoice LevelChoice::ofReplay(const Replay &replay, const LevelSource &source)
{
    LevelChoice choice{replay.level};
    choice.level.name = translatedLevelText(displayName(replay.level, source));
    choice.level.description = translatedLevelText(replay.level.description);
    return choice;
}

QString LevelChoice::title() const
{
    if (quickGame)
        return tr("Custom Game");
    if (runDay().isValid())
        return tr("Daily Run");
    if (const std::optional<Mix> mix = Mix::of(level); mix && displayName(level, source).isEmpty())
        return mix->isSprint() ? sprintTitle(mix->goal) : tr("Classic");
    if (const auto made = recipe())
        return titleOf(*made);
    const QString name = isBuiltin() ? translatedLevelText(level.name) : displayName(level, source);
    static const QRegularExpression numbered("^level0*([0-9]+)$");
    if (const auto match = numbered.match(name); match.hasMatch() && level.name.isEmpty())
        return tr("Level %1").arg(match.captured(1));
    return !name.isEmpty()     ? name
           : source.member > 0 ? tr("Level %1").arg(source.member)
                               : tr("Untitled");
}

QString LevelChoice::description() const
{
    QStringList parts{isBuiltin() || recipe() ? translatedLevelText(level.description)
                                              : level.description};
    for (const ImportNote &note : notes)
        parts.append(tr("Import: %1").arg(describe(note)));
    return parts.join(u'\n').trimmed();
}

QString LevelChoice::origin() const
{
    if (const qsizetype place = pack.levels.indexOf(source); pack.hasOrder() && place >= 0)
        return tr("%1 · Level %2").arg(pack.title(), QLocale().toString(place + 1));
    if (const auto made = recipe())
        return (made->day.isValid() ? QLocale().toString(made->day, QLocale::ShortFormat)
                                    : tr("Endless"))
               + " · " + difficultyText(made->difficulty);
    if (quickGame || Mix::of(level))
        return facts(level).join(" · ");
    return level.author.trimmed().isEmpty() ? QString() : tr("By %1").arg(level.author);
}

QStringList LevelChoice::facts(const Rules &rules)
{
    QStringList facts{QString("%1 × %2").arg(rules.map.width()).arg(rules.map.height())};
    facts += twistTitles(rules.twists);
    if (rules.edges == Edges::Wrap)
        facts.append(tr("Wrap"));
    if (rules.goal == Goal::Classic && rules.beansAtOnce > 1)
        facts.append(tr("%L1 at once", "beans").arg(rules.beansAtOnce));
    if (isSprint(rules))
        facts.append(tr("Speed: %1").arg(RuleText::speed(rules.speed)));
    return facts;
}

QString LevelChoice::sprintTitle(int goal)
{
    return goal == wholeBoard ? tr("Fill the Board") : tr("Sprint to %L1").arg(goal);
}

QString LevelChoice::titleOf(const Recipe &recipe)
{
    return recipe.day.isValid() ? tr("Daily Puzzle") : tr("Puzzle %1").arg(recipe.seed);
}

QString LevelChoice::difficultyText(int difficulty)
{
    return tr("Difficulty %L1 of %L2").arg(difficulty).arg(difficultyRange.max);
}

std::optional<Recipe> LevelChoice::recipe() const
{
    return source.kind == LevelSource::Kind::Generated ? Recipe::fromText(source.value)
                                                       : std::nullopt;
}

Level LevelChoice::arena(std::optional<int> speed) const
{
    Level arena = asArena(level, speed);
    arena.name = isBuiltin() ? level.name : title();
    return arena;
}

Expected<LevelChoice, Refusal> loadChoice(const LevelSource &source, const QString &levelFolder)
{
    if (const auto recipe = LevelChoice{.source = source}.recipe())
        return *LevelChoice::generated(*recipe);
    LevelReader reader;
    const Read<LevelFile> file = reader.load(source);
    Expected<LevelChoice, Refusal> choice = file ? choiceOf(*file, source) : Refusal(file.error());
    if (!choice)
        return choice;
    if (const LevelPack *builtin = builtinPackOf(source))
        choice->pack = *builtin;
    else if (reader.pack() != nullptr)
        choice->pack = LevelPack::of(*reader.pack(), source.withMember(0));
    else if (!levelFolder.isEmpty())
        choice->pack = PackFolders(levelFolder).packOf(choice->source);
    return choice;
}

Expected<LevelChoice, Refusal> choiceOf(const LevelFile &file, const LevelSource &source)
{
    if (const QList<Problem> errors = findErrors(file.level); !errors.isEmpty())
        return Refusal(errors);
    return LevelChoice{file.level, lastingSource(source, file.level), {}, file.notes};
}

QString describe(const Refusal &refusal)
{
    return std::visit([](const auto &reason) { return describe(reason); }, refusal);
}

} // namespace beansnake
