#pragma once

#include "app/session/Advisor.h"
#include "app/session/Session.h"
#include "core/game/Ghost.h"
#include "core/game/Recorder.h"
#include "core/pilot/BackgroundPilot.h"

namespace beansnake {

/// One person's game, with its recording and the help that they can ask for.
class SoloSession : public Session
{
    Q_OBJECT

public:
    /// How long a step-by-step snake rests before a move that it has no choice in.
    static constexpr int carryMs = 90;

    SoloSession(const Level &level, std::shared_ptr<BeanSource> beans);
    SoloSession(const Level &level, std::uint64_t seed)
        : SoloSession(level, std::make_shared<RandomBeans>(seed))
    {
    }

    Advisor &advisor() { return m_advisor; }
    const Advisor &advisor() const { return m_advisor; }
    const Replay &replay() const { return m_recorder.replay(); }
    Playback recording() const { return m_recorder.playback(); }

    bool isUnderWay() const
    {
        return model().phase() != GameModel::Phase::Ready && game().state() == GameState::Playing;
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
    void makeGentle() { model().setForgiving(true); }
    bool isGentle() const { return model().isForgiving() && !isPuzzle(); }
    bool isPuzzle() const { return game().level().isPuzzle(); }
    void makeHintsFree() { m_areHintsFree = true; }
    bool wouldHintCost() const { return !m_isAssisted && !m_areHintsFree; }

    /// The run must be of this level.
    void addGhost(const Playback &run) { m_ghost.emplace(run).follow(game()); }
    const std::optional<Ghost> &ghost() const { return m_ghost; }

    /// It also takes the game from the autopilot.
    void steer(Direction direction, int seat = 0) override;
    bool canAskForHint() const;
    /// Once it has said that the game is lost, this goes back to before that, for free.
    void askForHint();

    bool isPiloted() const { return m_isPiloted; }
    /// The game goes on at once with the autopilot, and after a countdown with the player.
    void setPiloted(bool piloted);
    /// True from when the autopilot finds no win until the game goes on.
    bool hasPilotGivenUp() const { return m_hasPilotGivenUp; }
    Moves plannedMoves() const;
    int pilotPace() const { return m_pilotPace; }
    /// To the autopilot's next pace, and from the fastest back to the game's own.
    void fastForward();

    bool canUndo() const;
    /// One move in step-by-step pace, or a few seconds after a crash in a timed game.
    void undo();
    /// In a puzzle, for as long as the player makes no other move than the one that was undone.
    bool canRedo() const { return !m_undone.isEmpty() && game().state() == GameState::Playing; }
    void redo();
    /// Goes on, paused, from an unfinished replay of this level.
    void takeOver(const Playback &playback, int speed, qint64 playTimeMs);

signals:
    void pilotChanged();
    void planChanged();

private:
    void goOnIfForced();
    void finishRunOfArrows();
    void takeBackTo(int moves);
    void follow(const Step &step);
    void handOver(bool toPilot);
    void dismissPilot();
    void restore(Playback playback, qsizetype steps, qint64 playTimeMs);

    BackgroundPilot m_pilot;
    Recorder m_recorder;
    Advisor m_advisor;
    std::optional<Ghost> m_ghost;
    /// The next one first.
    Moves m_undone;
    bool m_isAssisted = false;
    bool m_areHintsFree = false;
    bool m_isPiloted = false;
    bool m_hasPilotGivenUp = false;
    int m_pilotPace = 1;
};

} // namespace beansnake
