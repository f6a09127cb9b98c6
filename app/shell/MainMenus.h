#pragma once

#include "app/pages/kit/Page.h"
#include "core/ui/MenuBuilder.h"

namespace beansnake {

class MainWindow;
class PageStack;
class Settings;

/// Builds the menus of the game's window.
class MainMenus : public MenuBuilder
{
    Q_OBJECT

public:
    MainMenus(MainWindow &window, const PageStack &pages, Settings &settings,
              const QString &levelFolder, QMenu *unfinished);

private:
    /// It is enabled while the page on top can do that.
    QAction *addForPage(QMenu *menu, const char *name, const char *text,
                        const QList<QKeySequence> &keys, PageAction action);
    /// It is enabled while the page on top shows a level.
    void addForLevel(QMenu *menu, const char *name, const char *text,
                     const QList<QKeySequence> &keys,
                     const std::function<void(const LevelChoice &)> &run);
    void addGameMenu(const Settings &settings, QMenu *unfinished);
    void addSettingsMenu(Settings &settings);

    MainWindow &m_window;
    const PageStack &m_pages;
};

} // namespace beansnake
