#include "app/cli/DrawCommand.h"

#include "app/cli/Overwriting.h"
#include "app/cli/Report.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/ReplayJson.h"
#include "core/io/SafeFile.h"
#include "core/media/Film.h"
#include "core/media/WebPage.h"
#include "core/solver/Flaws.h"
#include "core/solver/KnownWin.h"

#include <QFileInfo>

namespace beansnake {

namespace {

bool neverStop(qsizetype /*done*/)
{
    return true;
}

} // namespace

DrawCommand::DrawCommand(const Invocation &invocation)
    : m_invocation(invocation)
    , m_file(invocation.files.first())
    , m_budget(invocation.budget.value_or(defaultBudget))
{
}

ExitStatus DrawCommand::draw(const Content &content) const
{
    const auto *level = std::get_if<LevelFile>(&content);
    if (!acceptImport(
            m_invocation,
            {.isImport = true, .notes = level != nullptr ? level->notes : QList<ImportNote>()}))
        return ExitStatus::BadCall;
    if (m_invocation.target == Target::Html)
        return drawPage(content);
    if (std::holds_alternative<PackFile>(content))
        return reportFileError(m_file, {cause::isPack});
    return m_invocation.target == Target::Gif ? drawFilm(content) : drawPicture(levelIn(content));
}

ExitStatus DrawCommand::drawPage(const Content &content) const
{
    const auto *file = std::get_if<PackFile>(&content);
    if (file != nullptr && reportBadLevels(m_file, *file) != ExitStatus::Fine)
        return ExitStatus::BadCall;
    const Level first = levelIn(content);
    const QList<Level> levels = file != nullptr ? file->pack.levels : QList{first};
    const WebPage page =
        file != nullptr ? WebPage(file->pack, titleOf({})) : WebPage(first, titleOf(first));
    if (const QStringList refusals = page.refusals(); !refusals.isEmpty()) {
        for (const QString &refusal : refusals)
            console::printError(m_file + ": " + refusal);
        return std::ranges::count(levels, Goal::Classic, &Level::goal) > 0 ? ExitStatus::BadCall
                                                                           : ExitStatus::LevelError;
    }
    for (const Flaw &flaw : findFlaws(levels, m_budget, neverStop))
        console::printError((file != nullptr ? memberName(m_file, flaw.number) : m_file) + ": "
                            + describe(flaw));
    return write(file != nullptr ? Shareable(file->pack) : first,
                 page.html(Theme::of(ThemeId::Garden), neverStop, m_budget));
}

ExitStatus DrawCommand::drawFilm(const Content &content) const
{
    Replay replay{levelIn(content)};
    if (reportLevelErrors(m_file, replay.level))
        return ExitStatus::LevelError;
    const auto *match = std::get_if<Match>(&content);
    if (const auto *recorded = std::get_if<Replay>(&content)) {
        replay = *recorded;
    } else if (match != nullptr && !match->rounds.isEmpty()) {
        replay = match->rounds.last().replay;
    } else if (replay.level.goal != Goal::EatAll) {
        console::printError(m_file + ": "
                            + tr("A classic level has no solution to show. Give a replay of it."));
        return ExitStatus::BadCall;
    } else if (const Solution win = knownWin(replay.level, {.budget = m_budget}); win.isWin()) {
        replay.moves = win.moves;
    } else {
        console::printError(m_file + ": " + describe(Flaw{1, win}));
        return win.verdict == Verdict::Unwinnable ? ExitStatus::LevelError : ExitStatus::Undecided;
    }
    Playback playback(replay);
    playback.gameAfter(replay.steps());
    if (const auto fault = playback.fault())
        return reportFileError(m_file, toFileError(*fault));
    Film film(playback, Theme::of(ThemeId::Garden), titleOf(replay.level));
    return write(Replay(), film.gif({0, film.steps()}, neverStop));
}

ExitStatus DrawCommand::drawPicture(const Level &level) const
{
    const auto par = static_cast<int>(knownWin(level, {.budget = m_budget}).moves.size());
    const Read<QImage> picture = Poster::of(level, Theme::of(ThemeId::Garden), titleOf(level), par);
    return write(level, picture ? Read<QByteArray>(pngOf(*picture)) : picture.error());
}

ExitStatus DrawCommand::write(const Shareable &thing, const Read<QByteArray> &bytes) const
{
    const std::optional<QString> &output = m_invocation.output;
    if (!bytes)
        return reportFileError(output.value_or(m_file), bytes.error());
    if (!Overwriting::mayWrite(m_invocation, thing, *bytes))
        return ExitStatus::BadCall;
    if (!output && m_invocation.json)
        console::printJson({{"html", QString::fromUtf8(*bytes)}});
    else if (!output)
        console::printBytes(*bytes);
    else if (const auto error = writeFile(*output, *bytes))
        return reportFileError(*output, *error);
    return ExitStatus::Fine;
}

QString DrawCommand::titleOf(const Level &level) const
{
    if (!level.name.trimmed().isEmpty())
        return translatedLevelText(level.name);
    const QString name = QFileInfo(LevelSource::named(m_file).path()).baseName();
    return name.isEmpty() ? tr("Untitled") : name;
}

} // namespace beansnake
