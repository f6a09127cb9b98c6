#pragma once

#include "app/pages/common/Briefing.h"
#include "core/io/Background.h"

#include <QObject>

namespace beansnake {

class DataFolder;
class PlayWidget;
class Settings;
struct SavedGame;

/// Decides which game a PlayWidget shows: it opens levels, applies the settings and restarts.
class SoloPlay : public QObject
{
    Q_OBJECT

public:
    /// With a seed, every game has the same luck. It starts on the first built-in level.
    SoloPlay(PlayWidget &page, Settings &settings, DataFolder &folder,
             std::optional<std::uint64_t> seed, QObject *parent = nullptr);

    /// Reads a file in the background. If it cannot be played, the current game stays.
    void open(const QString &source);
    /// The same for a share code or another text that holds a level.
    void openText(const QString &text);
    /// Goes back to the game that the last run left unfinished, or else to its level.
    void reopenLast();
    /// For the next run, if it is under way.
    void keepGame();
    /// The file has changed. If it is the current level, the next game uses it.
    void reload(const QString &path);
    void startQuickGame(const QuickGame &game);
    void restart();

signals:
    /// Not for a restart, which the settings or an editor can cause behind another page.
    void levelChosen();
    /// The source is empty for a text.
    void refused(const QString &source, const QString &reason);
    void textRefused(const beansnake::FileError &error);
    /// The file was a replay, which has been checked.
    void replayOpened(const beansnake::Replay &replay, const QString &source);
    void matchOpened(const beansnake::Match &match);

private:
    void load(const QString &source, bool quietly);
    void reopenLastLevel();
    void takeOver(const SavedGame &game);
    void play(LevelChoice choice);
    void restartIfWaiting();
    void handle(PlayRequest request);
    RuleSettings rules() const;

    PlayWidget &m_page;
    Settings &m_settings;
    DataFolder &m_folder;
    std::optional<std::uint64_t> m_seed;
    LevelChoice m_choice;
    /// Holds until another level is chosen or the settings change.
    bool m_asDesigned = false;
    /// A quick game's goal and edges were chosen more recently than these settings.
    RuleSettings m_rulesWhenChosen;
    Background m_loading;
    Background m_reloading;
    Background m_resuming;
};

} // namespace beansnake
