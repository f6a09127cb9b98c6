#pragma once

#include "core/formats/LevelSource.h"
#include "core/formats/PackFolders.h"

#include <QMenu>

namespace beansnake {

class PageStack;

/// The built-in levels by pack and the user's own, with a tick at the one on show.
class LevelsMenu : public QMenu
{
    Q_OBJECT

public:
    LevelsMenu(const PageStack &pages, const QString &levelFolder, QWidget *parent);

signals:
    void chosen(const beansnake::LevelSource &source);
    void ownLevelsWanted();

private:
    void fillOwn(QMenu &menu, const PackFolders &folders);
    void addFiles(QMenu &menu, const LevelPack &pack);
    void addLevel(QMenu &menu, const QString &title, const LevelSource &source);

    const PageStack &m_pages;
};

} // namespace beansnake
