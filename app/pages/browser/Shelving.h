#pragma once

#include "app/pages/browser/LevelList.h"
#include "core/formats/PackFolders.h"

#include <QThreadPool>

namespace beansnake {

/// The changes that the browser makes to the user's levels and packs, with their questions.
class Shelving : public QObject
{
    Q_OBJECT

public:
    Shelving(PackFolders folders, QWidget *page);

    void makePack(const QString &author);
    void describePack(LevelPack pack);
    /// Moves the pack and its levels to the trash.
    void trashPack(const LevelPack &pack);

    /// Puts those of the pack's levels before the one at that place.
    void reorder(LevelPack pack, const QList<LevelSource> &levels, int place);
    void move(const QList<LevelSource> &levels, const QString &folder);
    /// Moves the loose ones there, and copies any others. A pack's file gives all its levels.
    void add(const QList<LevelSource> &levels, const QString &folder);
    void duplicate(const LevelChoice &choice);
    void rename(const LevelChoice &choice);
    /// The browser selects the other level afterwards.
    void trash(const QList<LevelEntry> &entries, const LevelSource &beside);

signals:
    /// That pack should be on show, with those levels selected.
    void changed(const QString &folder, const QList<beansnake::LevelSource> &levels);

private:
    using Sources = QList<LevelSource>;

    /// Runs it in the background. It adds the levels that it has dealt with, and ends at a failure.
    void change(const QString &folder, const std::function<PackFolders::Failure(Sources &)> &work,
                qsizetype mostSelected = -1);
    bool mayTrash(const QString &question, const QString &details) const;

    PackFolders m_folders;
    QWidget *m_page;
    /// One change after another.
    QThreadPool m_writer;
};

} // namespace beansnake
