#pragma once

#include "app/pages/common/Briefing.h"

#include <QMainWindow>

namespace beansnake {

class FileDrop;
class GuestStack;
class BoardPage;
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
    MainWindow(Settings &settings, PlayerData &player, SoundPlayer &sounds,
               std::optional<std::uint64_t> seed = {});
    ~MainWindow() override;

    SoloPlay &solo() const { return *m_solo; }
    PlayWidget &page() const { return *m_page; }

    /// Whichever game is on show, if any.
    BoardPage *shownGame() const;
    bool isInMatch() const;
    void pause();

    void askForQuickGame();
    void askForVersus(const LevelChoice &offered);
    void askForLevel();
    void askForReplay();
    /// The level on show.
    void copyAsCode();
    void pasteLevel();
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
    void reportRefusals();
    void showSession();
    void showTitle();
    void askForFile(const QString &title, const QString &folder, const QString &filter);
    void showTable(const QString &key, const QString &title);
    void watch(LevelChoice choice, std::optional<Replay> replay);
    void playMatch(const Match &match);
    void watchMatch(const Match &match);

    Settings &m_settings;
    PlayerData &m_data;
    SoundPlayer &m_sounds;
    std::optional<std::uint64_t> m_seed;
    /// Of the match on show, as designed.
    Level m_arena;
    PlayWidget *m_page;
    GuestStack *m_pages;
    FileDrop *m_drop;
    SoloPlay *m_solo;
    Scorekeeper *m_scorekeeper;
};

} // namespace beansnake
