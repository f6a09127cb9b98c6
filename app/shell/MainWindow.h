#pragma once

#include "app/pages/common/Page.h"
#include "core/io/Background.h"

#include <QMainWindow>

namespace beansnake {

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
    MainWindow(SoloPlay &solo, Settings &settings, PlayerData &player, SoundPlayer &sounds);
    /// Hiding pauses the game, which must happen while the window is whole.
    ~MainWindow() override { hide(); }

    /// The one on top.
    Page &page() const;
    /// False if the user would rather stay, as in a match.
    bool returnToSolo();

    /// A level, a replay or a match. If it cannot be played, everything stays as it is.
    void open(const LevelSource &source);
    void showHome();
    void playClassic();
    void showClassicChoices();
    void askForQuickGame();
    void askForVersus(const LevelChoice &offered);
    void askForLevel();
    void askForReplay();
    void pasteLevel();
    void showBrowser();
    void showSettings();

signals:
    void newLevelWanted();
    void editWanted(const beansnake::LevelChoice &choice);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    bool returnToHub();
    void present(const Expected<Playable, Refusal> &loaded, const LevelSource &source);
    void refuse(const Refusal &refusal, const QString &name);
    void askForFile(const QString &title, const QString &folder, const QString &filter);
    void showScores(const QString &key, const QString &title);

    SoloPlay &m_solo;
    Settings &m_settings;
    PlayerData &m_data;
    SoundPlayer &m_sounds;
    PageStack *m_pages;
    FileDrop *m_drop;
    Background m_loading;
};

} // namespace beansnake
