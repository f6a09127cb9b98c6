#pragma once

#include "app/pages/kit/Page.h"

#include <QMainWindow>

namespace beansnake {

class Evening;
class Exchange;
class FileDrop;
class PageStack;
class Settings;
class SoloPlay;
class SoundPlayer;
struct PlayerData;

/// The game's window. It only arranges pages and opens dialogs.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    enum class Start : std::uint8_t { InGame, AtHome };

    MainWindow(SoloPlay &solo, Settings &settings, PlayerData &player, SoundPlayer &sounds,
               Start start = Start::InGame);
    /// Hiding pauses the game, which must happen while the window is whole.
    ~MainWindow() override { hide(); }

    /// The page on top.
    Page &page() const;
    /// False if the user would rather stay, as in a match.
    bool returnToSolo();

    bool returnToHub();
    /// A level, a pack, a replay or a match. If it cannot be played, everything stays as it is.
    void open(const LevelSource &source);
    void showHome();
    void playClassic(bool hasNewSpeed = false);
    void showClassicChoices();
    void askForQuickGame(const QuickGame &offered);
    void showVersus(const LevelChoice &offered);
    void askForLevel();
    void askForReplay();
    void copyLevel(const LevelChoice &choice);
    void pasteLevel();
    void showDaily();
    void showBrowser();
    void showOwnLevels();
    /// As Page::scoresWanted() asks, or without a key on the mix that is set up.
    void showRecords(const QString &key = {}, const QString &title = {}, bool countsMoves = false);
    void showSettings();

signals:
    /// The folder is that of the pack that it is for, if any.
    void newLevelWanted(const QString &packFolder = {});
    void editWanted(const beansnake::LevelChoice &choice);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    Page *newSoloPage();
    Page *newHomePage();
    void askForFile(const QString &title, const QString &folder, const QString &filter,
                    void (Exchange::*take)(const LevelSource &));

    SoloPlay &m_solo;
    Settings &m_settings;
    PlayerData &m_data;
    SoundPlayer &m_sounds;
    std::shared_ptr<Evening> m_evening;
    PageStack *m_pages;
    FileDrop *m_drop;
    Exchange *m_exchange;
};

} // namespace beansnake
