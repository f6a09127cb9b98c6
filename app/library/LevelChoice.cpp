#include "app/library/LevelChoice.h"

#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/ReplayJson.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace beansnake {

namespace {

qsizetype indexIn(const LevelPack &pack, const QString &source)
{
    const auto found = std::ranges::find(pack.levelIds, source, builtinSource);
    return found == pack.levelIds.end() ? -1 : found - pack.levelIds.begin();
}

} // namespace

LevelChoice LevelChoice::quick(const QuickGame &game)
{
    LevelChoice choice;
    choice.quickGame = game;
    choice.level.map = Map({game.width, game.height}, Tile::Floor);
    choice.level.map.set({game.width / 4, game.height / 2}, Tile::StartRight);
    choice.level.edges = game.edges;
    choice.level.length = game.length;
    choice.level.beansAtOnce = game.beansAtOnce;
    return choice;
}

LevelChoice LevelChoice::ofReplay(const Replay &replay, const QString &source)
{
    LevelChoice choice{replay.level, source};
    choice.level.name = translatedLevelText(replay.level.name);
    choice.level.description = translatedLevelText(replay.level.description);
    return choice;
}

QString LevelChoice::title() const
{
    if (quickGame)
        return tr("Quick Game");
    const QString name = pack() ? translatedLevelText(level.name) : displayName(level, source);
    static const QRegularExpression numbered("^level0*([0-9]+)$");
    if (const auto match = numbered.match(name); match.hasMatch() && level.name.isEmpty())
        return tr("Level %1").arg(match.captured(1));
    return name.isEmpty() ? tr("Untitled") : name;
}

QString LevelChoice::description() const
{
    QStringList parts{pack() ? translatedLevelText(level.description) : level.description};
    for (const ImportNote &note : notes)
        parts.append(tr("Import: %1").arg(describe(note)));
    return parts.join(u'\n').trimmed();
}

QString LevelChoice::origin() const
{
    if (const LevelPack *own = pack())
        return tr("%1 %2").arg(translatedLevelText(own->name)).arg(indexIn(*own, source) + 1);
    if (quickGame)
        return QString("%1 × %2").arg(level.map.width()).arg(level.map.height());
    return level.author.trimmed().isEmpty() ? QString() : tr("By %1").arg(level.author);
}

const LevelPack *LevelChoice::pack() const
{
    for (const LevelPack &candidate : builtinPacks()) {
        if (indexIn(candidate, source) >= 0)
            return &candidate;
    }
    return nullptr;
}

std::optional<QString> LevelChoice::nextSource() const
{
    QStringList ids;
    for (const LevelPack &each : builtinPacks())
        ids += each.levelIds;
    const auto own = std::ranges::find(ids, source, builtinSource);
    return ids.end() - own > 1 ? std::optional(builtinSource(own[1])) : std::nullopt;
}

Expected<LevelChoice, Refusal> loadChoice(const QString &source)
{
    const auto loaded = loadChoiceOrReplay(source);
    if (!loaded)
        return loaded.error();
    if (const auto *choice = std::get_if<LevelChoice>(&*loaded))
        return *choice;
    return Refusal(FileError{FileError::Code::IsReplay});
}

Expected<Playable, Refusal> loadChoiceOrReplay(const QString &source)
{

    const Read<LevelOrReplay> file = loadLevelOrReplay(source);
    if (!file)
        return Refusal(file.error());
    const Replay *replay = std::get_if<Replay>(&*file);
    const Match *match = std::get_if<Match>(&*file);
    const Level &level = replay != nullptr  ? replay->level
                         : match != nullptr ? match->level
                                            : std::get<LevelFile>(*file).level;
    if (const QList<Problem> errors = findErrors(level); !errors.isEmpty())
        return Refusal(errors);
    if (match != nullptr)
        return Playable(*match);
    if (replay == nullptr)
        return Playable(LevelChoice{level,
                                    isPath(source) ? QFileInfo(source).absoluteFilePath() : source,
                                    {},
                                    std::get<LevelFile>(*file).notes});

    const auto game = playReplay(*replay);
    if (!game)
        return Refusal(toFileError(game.error()));
    Replay played = *replay;
    played.moves.resize(game->steps());
    return Playable(played);
}

Expected<LevelChoice, Refusal> choiceFromText(const QString &text)
{
    const Read<LevelFile> file = parseLevelText(text);
    if (!file)
        return Refusal(file.error());
    if (const QList<Problem> errors = findErrors(file->level); !errors.isEmpty())
        return Refusal(errors);
    const Read<QString> code = shareCodeOf(file->level);
    return LevelChoice{
        file->level, code && code->size() <= longestSource ? *code : QString(), {}, file->notes};
}

QString describe(const Refusal &refusal)
{
    return std::visit([](const auto &reason) { return describe(reason); }, refusal);
}

QFileInfoList userLevelFiles(const QString &folder, QDir::SortFlags order)
{
    QFileInfoList files = QDir(folder).entryInfoList({"*.json"}, QDir::Files, order);
    files.removeIf([](const QFileInfo &file) { return file.fileName().endsWith(".replay.json"); });
    return files;
}

} // namespace beansnake
