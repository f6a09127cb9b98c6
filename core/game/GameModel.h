#pragma once

#include "core/game/Game.h"
#include "core/game/MoveSource.h"
#include "core/game/Pace.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace beansnake {

/// Gives a Game its clock: one move from each source a tick, and a signal for what changed.
class GameModel : public QObject
{
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Ready, Running, Paused, Countdown, Finished };
    Q_ENUM(Phase)

    static constexpr int countdownTicks = 3;

    /// The sources, one move source for each snake, must outlive the model.
    GameModel(const Level &level, QList<MoveSource *> moveSources, BeanSource &beanSource,
              Lineup lineup = {}, MatchRules rules = {});

    const Game &game() const { return m_game; }
    Phase phase() const { return m_phase; }
    bool isStepByStep() const { return m_game.speed() == stepByStep && hasPlayer(); }
    /// Whether the snake moves, or is about to, without the player doing anything.
    bool isTicking() const { return m_timer.isActive(); }
    int tickIntervalMs() const { return m_timer.interval(); }
    /// A move that would crash is then a bump, unless the snake is stuck.
    void setForgiving(bool isForgiving) { m_isForgiving = isForgiving; }
    bool isForgiving() const { return m_isForgiving; }
    /// Nothing moves until the player steers.
    bool waitsForKey() const { return m_phase == Phase::Running && hasPlayer() && !isTicking(); }
    /// The ticks left in the countdown.
    int countdown() const { return m_countdown; }
    /// Real time, without pauses. For a recording, the game's own time.
    qint64 playTimeMs() const;
    qint64 msInPhase() const { return nowMs() - m_phaseBeganMs; }
    qint64 nowMs() const { return m_clock(); }
    /// In place of the system's steady clock. The timer does not go by it.
    void setClock(std::function<qint64()> clock) { m_clock = std::move(clock); }

    /// Leaves the ready phase with the first move.
    void start();
    void startAfterCountdown();
    void pause();
    /// Counts down first if the game is timed, so that the player can find the snake.
    void resume();
    /// Holds the speed within the timed ones, and leaves a step-by-step game alone.
    void setSpeed(int speed);
    /// Makes the ticks that many times as fast, without touching the game's own time.
    void setPace(double factor) { m_pace = factor; }
    /// Steps come faster than the eye or the ear can follow.
    bool isHurried() const { return beatMs() < moveIntervalMs(timedSpeedRange.max); }
    /// Hands a solo snake over. The game must not be running.
    void setMoveSource(MoveSource *source) { m_moveSources = {source}; }
    /// Jumps to another position of the same level, paused unless the game is over there.
    void restore(Game game, qint64 playTimeMs);
    /// What the timer does. Step-by-step play and tests call it by hand.
    void tick();

signals:
    void stepped(const beansnake::Step &step);
    void bumped(beansnake::Direction direction);
    void restored();
    void phaseChanged(beansnake::GameModel::Phase phase);
    void countdownChanged(int ticksLeft);
    void speedChanged(int speed);

private:
    bool hasPlayer() const { return std::ranges::any_of(m_moveSources, &MoveSource::isPlayer); }
    double beatMs() const;
    void setPhase(Phase phase);
    void takeSteps();
    void keepTheBeat(int intervalMs);
    bool takeStep();

    Game m_game;
    QList<MoveSource *> m_moveSources;
    BeanSource &m_beanSource;
    Phase m_phase = Phase::Ready;
    int m_countdown = 0;
    double m_pace = 1;
    bool m_isForgiving = false;
    QTimer m_timer;
    std::function<qint64()> m_clock;
    qint64 m_lastStepMs = 0;
    qint64 m_phaseBeganMs = 0;
    qint64 m_earlierPlayTimeMs = 0;
};

} // namespace beansnake
