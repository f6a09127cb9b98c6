#pragma once

#include "app/levels/LevelChoice.h"
#include "core/art/Theme.h"

#include <QMainWindow>

#include <optional>

namespace beansnake {

class GuestStack;
class PlayWidget;
class Retranslator;
class Settings;
class SoloPlay;
class SoundPlayer;

/// The game's window. It only arranges the page and the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Settings &settings, SoundPlayer &sounds, const Theme &theme, QString levelFolder,
               std::optional<std::uint64_t> seed = {});
    ~MainWindow() override;

    SoloPlay &solo() const { return *m_solo; }
    PlayWidget &page() const { return *m_page; }

signals:
    void newLevelWanted();
    void editWanted(const beansnake::LevelChoice &choice);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addGameMenu();
    void addLevelsMenu();
    void addEditorMenu();
    void addSettingsMenu();
    void addHelpMenu();
    QMenu *addMenu();
    void showSession();
    void showTitle();
    void askForQuickGame();
    void askForFile();
    void showSettings();
    void showSolution();
    void popUpLevels();

    Settings &m_settings;
    SoundPlayer &m_sounds;
    Theme m_theme;
    QString m_levelFolder;
    Retranslator *m_texts;
    PlayWidget *m_page;
    GuestStack *m_pages;
    SoloPlay *m_solo;
    QMenu *m_levelsMenu = nullptr;
};

} // namespace beansnake
