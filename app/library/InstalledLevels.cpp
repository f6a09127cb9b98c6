#include "app/library/InstalledLevels.h"

#include <QDir>
#include <QStandardPaths>

namespace beansnake {

QList<LevelPack> findInstalledPacks()
{
    struct OtherGame
    {
        const char *id;
        const char *name;
        const char *pattern;
    };

    QList<LevelPack> packs;
    for (const OtherGame game :
         {OtherGame{"gnome-nibbles", "GNOME Nibbles", "*.gnl"}, {"nsnake", "nSnake", "*.nsnake"}}) {
        LevelPack pack{game.id, game.name};
        for (const char *layout : {"%1/levels", "games/%1/levels"}) {
            pack.folder = QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                 QString(layout).arg(game.id),
                                                 QStandardPaths::LocateDirectory);
            if (!pack.folder.isEmpty())
                pack.levelIds =
                    QDir(pack.folder)
                        .entryList({game.pattern}, QDir::Files, QDir::Name | QDir::IgnoreCase);
            if (!pack.levelIds.isEmpty()) {
                packs.append(pack);
                break;
            }
        }
    }
    return packs;
}

} // namespace beansnake
