#pragma once

#include "app/session/Advisor.h"
#include "core/game/GameModel.h"
#include "core/game/Playback.h"
#include "core/game/Recorder.h"
#include "core/game/TurnQueue.h"
#include "core/pilot/BackgroundPilot.h"

namespace beansnake {

/// One game from its ready screen to its result: the model, its sources and its recording.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    /// For a player. The level is played as it is, and must have no errors.
    PlaySession(const Level &level, std::uint64_t seed);
    /// For watching a replay that has been checked. It begins by itself.
    explicit PlaySession(const Replay &replay);
    /// For watching the level's solution, once there is one.
    static std::unique_ptr<PlaySession> ofSolution(Level level);

    GameModel &model() { return m_model; }
    const GameModel &model() const { return m_model; }
    const Game &game() const { return m_model.game(); }
    Advisor &advisor() { return m_advisor; }
    const Advisor &advisor() const { return m_advisor; }
    /// What has been played, or all that there is to watch.
    const Replay &replay() const { return m_playback ? m_playback->replay() : m_recorder.replay(); }

    bool isUnderWay() const
    {
        return m_model.phase() != GameModel::Phase::Ready && game().state() == GameState::Playing;
    }
    /// Hints, undo or the autopilot were used, so it earns no score and at most one star.
    bool isAssisted() const { return m_isAssisted; }
    void markAssisted() { m_isAssisted = true; }

    /// One press of a direction key. The first starts the game, or takes it from the autopilot.
    void steer(Direction direction);
    /// Where the snake goes once the waiting turns are made.
    Direction bound() const { return m_turns.last(game().player().heading()); }
    void askForHint();

    bool isPiloted() const { return m_isPiloted; }
    /// The game goes on at once with the autopilot, and after a countdown with the player.
    void setPiloted(bool piloted);
    /// Until the game goes on.
    bool hasPilotGivenUp() const { return m_hasPilotGivenUp; }
    Moves plannedMoves() const;
    int pilotPace() const { return m_pilotPace; }
    /// To the autopilot's next pace, and from the fastest back to the game's own.
    void fastForward();

    bool canUndo() const;
    /// One move in step-by-step pace, or a few seconds after a crash in a timed game.
    void undo();
    /// Goes on, paused, from an unfinished replay of this level.
    void takeOver(const Replay &replay, int speed, qint64 playTimeMs);
    /// While watching: shows the game after that many steps, paused.
    void seek(int steps);

signals:
    void pilotChanged();
    void planChanged();

private:
    void handOver(bool toPilot);
    void restore(const Replay &replay, qsizetype steps, qint64 playTimeMs);
    void startSoon();

    TurnQueue m_turns;
    BackgroundPilot m_pilot;
    RandomBeans m_beans;
    std::optional<Playback> m_playback;
    GameModel m_model;
    Recorder m_recorder;
    Advisor m_advisor;
    bool m_isAssisted = false;
    bool m_isPiloted = false;
    bool m_hasPilotGivenUp = false;
    int m_pilotPace = 1;
};

} // namespace beansnake
