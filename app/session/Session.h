#pragma once

#include "app/session/Advisor.h"
#include "core/game/GameModel.h"
#include "core/game/Ghost.h"
#include "core/game/Match.h"
#include "core/game/Playback.h"
#include "core/game/Recorder.h"
#include "core/game/TurnQueue.h"
#include "core/pilot/BackgroundPilot.h"

namespace beansnake {

/// One game from its ready screen to its result: the model, a seat for each snake, the recording,
/// and the help that a lone player can ask for.
class Session : public QObject
{
    Q_OBJECT

public:
    /// The level is played as it is, and must have no errors.
    Session(const Level &level, std::uint64_t seed, const QList<Player> &players = {Player::Arrows},
            const Lineup &lineup = {});
    /// For watching a replay that has been checked. It begins by itself.
    explicit Session(const Playback &playback);
    /// For watching the level's solution, once there is one.
    static std::shared_ptr<Session> ofSolution(Level level);

    GameModel &model() { return m_model; }
    const GameModel &model() const { return m_model; }
    const Game &game() const { return m_model.game(); }
    Advisor &advisor() { return m_advisor; }
    const Advisor &advisor() const { return m_advisor; }
    /// What has been played, or all that there is to watch.
    const Replay &replay() const { return m_playback ? m_playback->replay() : m_recorder.replay(); }
    Playback recording() const { return m_recorder.playback(); }

    bool isUnderWay() const
    {
        return m_model.phase() != GameModel::Phase::Ready && game().state() == GameState::Playing;
    }
    /// There are moves to go on from. Undo leads out of a puzzle that is stuck.
    bool isUnfinished() const
    {
        return game().state() == GameState::Playing
                   ? game().steps() > 0
                   : game().state() == GameState::Crashed && isPuzzle();
    }
    /// Help that costs was used, so it earns no score and at most one star.
    bool isAssisted() const { return m_isAssisted; }
    void markAssisted() { m_isAssisted = true; }
    /// The snake waits at an obstacle and undo is free, as they always are in a puzzle. Any other
    /// game then earns no score.
    void makeGentle();
    bool isGentle() const { return m_model.isForgiving() && !isPuzzle(); }
    /// A solo eat-all game in step-by-step pace.
    bool isPuzzle() const { return !game().isVersus() && game().level().isPuzzle(); }
    void makeHintsFree() { m_areHintsFree = true; }
    bool wouldHintCost() const { return !m_isAssisted && !m_areHintsFree; }

    /// The run must be of this eat-all level.
    void addGhost(const Playback &run) { m_ghost.emplace(run).follow(game()); }
    const std::optional<Ghost> &ghost() const { return m_ghost; }

    /// One press of a direction key. The first starts a solo game, or takes it from the autopilot.
    void steer(Direction direction, int seat = 0);
    /// Where the snake goes once the waiting turns are made.
    Direction bound(int seat = 0) const
    {
        return m_turns[seat].last(game(), game().snakes()[seat]);
    }
    /// Every person has crashed, so the computers finish the round quickly.
    bool isLeftToComputers() const;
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
    void takeOver(const Playback &playback, int speed, qint64 playTimeMs);
    /// While watching: shows the game after that many steps, paused.
    void seek(int steps);

signals:
    void pilotChanged();
    void planChanged();
    /// A key asked the waiting snake to go backwards.
    void refused();

private:
    QList<MoveSource *> fillSeats(std::uint64_t seed);
    void goOnIfForced();
    void follow(const Step &step);
    void handOver(bool toPilot);
    void restore(Playback playback, qsizetype steps, qint64 playTimeMs);
    void startSoon();

    QList<Player> m_players;
    std::array<TurnQueue, maxSnakes> m_turns;
    std::vector<std::unique_ptr<MoveSource>> m_rivals;
    BackgroundPilot m_pilot;
    RandomBeans m_beans;
    std::optional<Playback> m_playback;
    GameModel m_model;
    Recorder m_recorder;
    Advisor m_advisor;
    std::optional<Ghost> m_ghost;
    bool m_isAssisted = false;
    bool m_areHintsFree = false;
    bool m_isPiloted = false;
    bool m_hasPilotGivenUp = false;
    int m_pilotPace = 1;
};

} // namespace beansnake
