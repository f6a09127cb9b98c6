#pragma once

#include "core/ui/MenuBuilder.h"

namespace beansnake {

class GuestStack;
class MainWindow;

class Settings;

/// Builds the menus of the game's window.
class MainMenus : public MenuBuilder
{
    Q_OBJECT

public:
    MainMenus(MainWindow &window, const GuestStack &pages, Settings &settings,
              const QString &levelFolder);

private:
    void addGameMenu(const GuestStack &pages, const Settings &settings);
    void addSettingsMenu(Settings &settings);

    MainWindow &m_window;
};

} // namespace beansnake
