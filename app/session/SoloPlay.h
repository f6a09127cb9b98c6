#pragma once

#include "app/library/Library.h"
#include "app/session/Briefing.h"
#include "app/session/SoloSession.h"
#include "app/store/KeptGames.h"
#include "core/io/Background.h"

namespace beansnake {

class Settings;
struct PlayerData;

/// The player's own game. It applies the settings to the chosen level, files its results, and keeps
/// it for as long as it is unfinished.
class SoloPlay : public QObject
{
    Q_OBJECT

public:
    /// With a seed, every game has the same luck. It starts on the first built-in level.
    SoloPlay(Settings &settings, PlayerData &data, std::optional<std::uint64_t> seed);
    ~SoloPlay() override;

    const std::shared_ptr<SoloSession> &session() const { return m_session; }
    const Briefing &briefing() const { return m_briefing; }
    Standing standing() const;
    const PlayerData &data() const { return m_data; }
    std::uint64_t nextSeed() const;

    /// Starts the level, which must have no errors, and a moment later goes on with its kept game
    /// if it has one. A race is played by the rules of its run, whatever the settings.
    void play(LevelChoice choice, std::optional<Race> race = {});
    /// Goes on from someone else's moves in that puzzle, which count as help.
    void playFrom(LevelChoice choice, const Playback &position);
    /// As it is set up. A kept game goes on at its own speed, unless one was just chosen.
    void playClassic(bool hasNewSpeed);
    void resume(const KeptGames::Found &found);
    /// A kept game may be about to take this one's place.
    bool isReopening() const { return m_reopening.isBusy(); }
    bool hasBestRun() const;
    void raceBestRun();
    /// Unless it is a puzzle, the game that is given up files its score.
    void restart();
    /// Before the first move. In step-by-step pace, also after undoing every move.
    bool canUndoRestart() const { return !m_earlier.empty() && m_session->game().steps() == 0; }
    void undoRestart();
    /// So that a game that has not begun sees new settings or records.
    void restartIfWaiting();
    /// The player is shown how to win.
    void revealAnswer();
    const std::optional<LevelChoice> &next() const { return m_sequel.next; }
    /// What goOn() plays.
    LevelChoice upNext() const;
    /// If the game is over, starts the next level after a win, and else the same one.
    void goOn();
    /// Without the settings, until another level is chosen or they change.
    void playAsDesigned();
    /// At the start: goes back to the latest unfinished game, or else to the last level.
    void reopenLast();
    /// Unless this game is unfinished, or the player has since won a level and moved on.
    void reopenLatest() { reopenLatestOr({}); }
    /// Call this when a file has changed. If it is the current level, the next game uses it.
    void reload(const LevelSource &source);
    /// If it is unfinished, writes it for the next run and waits for that.
    std::optional<FileError> keepNow();

signals:
    void sessionChanged();
    /// It is known now what comes next.
    void nextChanged();

private:
    void start(LevelChoice choice, std::optional<Race> race = {});
    void begin();
    void setSession(std::shared_ptr<SoloSession> session, Briefing briefing);
    void finish();
    void reopenLatestOr(const LevelSource &last);
    void lookForKeptGame(std::optional<int> speed = {});
    void takeOver(const SavedGame &game);
    void keep();
    void leave();
    void choose(LevelChoice choice);
    const Run *ghostOf(const Briefing &briefing) const;
    void rememberClassicSpeed();
    SavedGame savedGame() const;
    bool isWorthKeeping() const { return m_session->isUnfinished() || canUndoRestart(); }
    RuleSettings rules() const;

    Settings &m_settings;
    PlayerData &m_data;
    std::optional<std::uint64_t> m_seed;
    /// For the next game. The briefing has that of this one.
    LevelChoice m_choice;
    Sequel m_sequel;
    std::optional<Race> m_race;
    bool m_asDesigned = false;
    /// As stored when this game began, or last stored its own.
    int m_classicSpeed = 0;
    /// A quick game's goal, edges and speed were chosen more recently than these settings.
    RuleSettings m_rulesWhenChosen;
    std::shared_ptr<SoloSession> m_session;
    Briefing m_briefing;
    Standing m_standing;
    /// What restarts left behind, the latest last.
    std::vector<SavedGame> m_earlier;
    QTimer m_keepSoon;
    Background m_reopening;
    Background m_reloading;
    Background m_lookingAhead;
};

} // namespace beansnake
