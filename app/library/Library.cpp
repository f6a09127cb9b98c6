#include "app/library/Library.h"

#include "core/io/FileNames.h"

#include <QDir>
#include <QStandardPaths>

namespace beansnake {

namespace {

/// From the user's own folder for that game as well as the system's.
LevelPack installedPack(const QString &game, const char *name, const char *pattern)
{
    LevelPack pack{{name}, LevelPack::Kind::Installed, game};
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

Library::Library(const QString &levelFolder)
    : m_folders(levelFolder)
    , m_fixedPacks(builtinPacks())
{
    m_fixedPacks << installedPack("gnome-nibbles", "GNOME Nibbles", "*.gnl")
                 << installedPack("nsnake", "nSnake", "*.nsnake");
    m_fixedPacks.removeIf([](const LevelPack &pack) { return pack.levels.isEmpty(); });
}

Sequel Library::after(const LevelChoice &choice, const std::function<bool()> &isCancelled)
{
    Sequel sequel;
    if (const auto recipe = choice.recipe(); recipe && recipe->day.isNull())
        sequel.next = LevelChoice::generated({recipe->seed + 1, recipe->difficulty}, isCancelled);
    if (!choice.pack.hasOrder())
        return sequel;
    LevelReader reader;
    bool isPast = false;
    for (const LevelSource &source : choice.pack.levels) {
        const Read<LevelFile> file = reader.load(source);
        const auto other = file ? choiceOf(*file, source) : Refusal(file.error());
        if (other && (other->level.goal == Goal::EatAll || other->level.target > 0))
            sequel.toBeWon.append(other->level);
        if (other && isPast && !sequel.next) {
            sequel.next = *other;
            sequel.next->pack = choice.pack;
        }
        isPast = isPast || source == choice.source;
    }
    if (const qsizetype following = builtinPacks().indexOf(choice.pack) + 1;
        !sequel.next && following > 0 && following < builtinPacks().size())
        sequel.next = *loadChoice(builtinPacks()[following].levels.first());
    return sequel;
}

} // namespace beansnake
