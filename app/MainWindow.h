#pragma once

#include "app/play/Briefing.h"
#include "core/art/Theme.h"

#include <QMainWindow>

namespace beansnake {

class GuestStack;
class PlayWidget;
class Scorekeeper;
class Settings;
class SoloPlay;
class SoundPlayer;
struct PlayerData;

/// The game's window. It only arranges pages and opens dialogs.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Settings &settings, PlayerData &player, SoundPlayer &sounds, const Theme &theme,
               std::optional<std::uint64_t> seed = {});
    ~MainWindow() override;

    SoloPlay &solo() const { return *m_solo; }
    PlayWidget &page() const { return *m_page; }

    void askForQuickGame();
    void askForLevel();
    void askForReplay();
    void showBrowser();
    void showScores();
    void showSolution();
    void showSettings();

signals:
    void newLevelWanted();
    void editWanted(const beansnake::LevelChoice &choice);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void handle(PlayRequest request);
    void showSession();
    void showTitle();
    void askForFile(const QString &title, const QString &folder, const QString &filter);
    void showTable(const QString &key, const QString &title);
    void watch(LevelChoice choice, std::optional<Replay> replay);

    Settings &m_settings;
    PlayerData &m_data;
    SoundPlayer &m_sounds;
    Theme m_theme;
    PlayWidget *m_page;
    GuestStack *m_pages;
    SoloPlay *m_solo;
    Scorekeeper *m_scorekeeper;
};

} // namespace beansnake
