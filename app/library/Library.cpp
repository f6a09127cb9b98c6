#include "app/library/Library.h"

#include "core/io/FileNames.h"

#include <QStandardPaths>

namespace beansnake {

namespace {

/// From the user's own folder for that game as well as the system's.
LevelPack installedPack(const QString &game, const char *name, const char *pattern)
{
    LevelPack pack{LevelPack::Kind::Installed, game, name};
    for (const QString layout : {"%1/levels", "games/%1/levels"}) {
        for (const QDir folder :
             QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, layout.arg(game),
                                       QStandardPaths::LocateDirectory)) {
            for (const QString &file :
                 folder.entryList({pattern}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
                const auto source = LevelSource::file(folder.canonicalPath() + u'/' + file);
                if (!pack.levels.contains(source))
                    pack.levels.append(source);
            }
        }
    }
    return pack;
}

} // namespace

Library::Library(QString levelFolder)
    : m_levelFolder(std::move(levelFolder))
    , m_packs(builtinPacks())
{
    m_packs << installedPack("gnome-nibbles", "GNOME Nibbles", "*.gnl")
            << installedPack("nsnake", "nSnake", "*.nsnake");
    m_packs.removeIf([](const LevelPack &pack) { return pack.levels.isEmpty(); });
    m_packs.append({LevelPack::Kind::Own});
}

QList<LevelSource> Library::ownLevels(const QString &folder, QDir::SortFlags order)
{
    QList<LevelSource> levels;
    // A name may begin with a dot, but "._" marks what macOS leaves beside a copied file.
    for (const QFileInfo &file :
         QDir(folder).entryInfoList({"*.json"}, QDir::Files | QDir::Hidden, order)) {
        if (!file.fileName().endsWith(replaySuffix) && !file.fileName().startsWith("._"))
            levels.append(LevelSource::file(file.absoluteFilePath()));
    }
    return levels;
}

std::optional<LevelSource> Library::after(const LevelSource &source)
{
    QList<LevelSource> all;
    for (const LevelPack &pack : builtinPacks())
        all += pack.levels;
    const qsizetype next = all.indexOf(source) + 1;
    return next > 0 && next < all.size() ? std::optional(all[next]) : std::nullopt;
}

} // namespace beansnake
