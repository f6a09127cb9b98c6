#include "app/levels/LevelChoice.h"

#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"

#include <QFileInfo>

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

QString LevelChoice::title() const
{
    if (quickGame)
        return tr("Quick Game");
    const QString name = pack() ? translatedLevelText(level.name) : displayName(level, source);
    return name.isEmpty() ? tr("Untitled") : name;
}

QString LevelChoice::description() const
{
    return pack() ? translatedLevelText(level.description) : level.description;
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
    const LevelPack *own = pack();
    const QString id = own ? own->levelIds.value(indexIn(*own, source) + 1) : QString();
    return id.isEmpty() ? std::nullopt : std::optional(builtinSource(id));
}

Expected<LevelChoice, Refusal> loadChoice(const QString &source)
{
    const Read<LevelFile> file = loadLevel(source);
    if (!file)
        return Refusal(file.error());
    if (const QList<Problem> errors = findErrors(file->level); !errors.isEmpty())
        return Refusal(errors);
    return LevelChoice{file->level,
                       isBuiltin(source) ? source : QFileInfo(source).absoluteFilePath()};
}

QString describe(const Refusal &refusal)
{
    return std::visit([](const auto &reason) { return describe(reason); }, refusal);
}

} // namespace beansnake
