#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace beansnake {

class GuestStack;
class MainWindow;
class Retranslator;
class Settings;

/// Builds the menus of the game's window.
class MainMenus : public QObject
{
    Q_OBJECT

public:
    MainMenus(MainWindow &window, const GuestStack &pages, Settings &settings,
              const QString &levelFolder);

private:
    /// The texts are untranslated.
    QMenu *addMenu(const char *title, QMenu *menu = nullptr);
    QAction *add(QMenu *menu, const char *name, const char *text, const QKeySequence &key,
                 std::function<void()> run);
    void addGameMenu(const GuestStack &pages);
    void addSettingsMenu(Settings &settings);

    MainWindow &m_window;
    Retranslator *m_texts;
};

} // namespace beansnake
