#pragma once

#include "app/library/Library.h"
#include "app/session/Briefing.h"
#include "app/session/Session.h"
#include "app/store/KeptGames.h"
#include "core/io/Background.h"

namespace beansnake {

class Settings;
struct PlayerData;

/// The player's own game. It applies the settings to the chosen level, restarts it, files its
/// results, and keeps it for the next run whenever it pauses.
class SoloPlay : public QObject
{
    Q_OBJECT

public:
    /// With a seed, every game has the same luck. It starts on the first built-in level.
    SoloPlay(Settings &settings, PlayerData &data, std::optional<std::uint64_t> seed);

    const std::shared_ptr<Session> &session() const { return m_session; }
    const Briefing &briefing() const { return m_briefing; }
    Standing standing() const;
    std::uint64_t nextSeed() const;

    /// The level must have no errors. A race is played by the rules of its run, whatever the
    /// settings.
    void play(LevelChoice choice, std::optional<Race> race = {});
    bool hasBestRun() const;
    void raceBestRun();
    void restart();
    const std::optional<LevelChoice> &next() const { return m_sequel.next; }
    /// What goOn() plays.
    LevelChoice upNext() const;
    /// If the game is over, starts the next level after a win, and else the same one.
    void goOn();
    /// Without the settings, until another level is chosen or they change.
    void playAsDesigned();
    /// Goes back to the game that an earlier run left unfinished, or else to the last level.
    void reopenLast();
    /// The file has changed. If it is the current level, the next game uses it.
    void reload(const LevelSource &source);
    /// If it is under way, writes it for the next run and waits for that.
    std::optional<FileError> keepNow();

signals:
    void sessionChanged();
    /// It is known now what comes next.
    void nextChanged();

private:
    void setSession(std::shared_ptr<Session> session, Briefing briefing);
    void takeOver(const SavedGame &game);
    void choose(LevelChoice choice);
    void restartIfWaiting();
    void rememberClassicSpeed();
    SavedGame savedGame() const;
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
    /// A quick game's goal and edges were chosen more recently than these settings.
    RuleSettings m_rulesWhenChosen;
    std::shared_ptr<Session> m_session;
    Briefing m_briefing;
    Standing m_standing;
    KeptGames m_kept;
    Background m_reopening;
    Background m_reloading;
    Background m_lookingAhead;
};

} // namespace beansnake
