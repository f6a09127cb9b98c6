#include "core/game/GameModel.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace beansnake {

namespace {

constexpr int countdownIntervalMs = 400;
/// Longer, as everyone has to find a snake and the keys.
constexpr int versusCountdownIntervalMs = 700;
/// A quicker beat takes several steps a tick, for as long as that leaves the frame its time.
constexpr int shortestTickMs = 16;
constexpr int longestWorkMs = 4;
/// For the eye to find a head that has jumped. It is no part of the game's time.
constexpr int findHeadMs = 480;

} // namespace

GameModel::GameModel(const Level &level, QList<MoveSource *> moveSources, BeanSource &beanSource,
                     Lineup lineup, MatchRules rules)
    : m_game(level, beanSource, std::move(lineup), rules)
    , m_moveSources(std::move(moveSources))
    , m_beanSource(beanSource)
    , m_timer(this)
    , m_clock([] { return QDeadlineTimer::current(Qt::PreciseTimer).deadline(); })
{
    // A coarse timer runs over 1% fast, and restarting a single shot each tick drifts.
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameModel::tick);
}

qint64 GameModel::playTimeMs() const
{
    if (m_moveSources.first()->isRecording())
        return m_game.timeMs();
    return m_earlierPlayTimeMs + (m_phase == Phase::Running ? msInPhase() : 0);
}

void GameModel::start()
{
    if (m_phase != Phase::Ready)
        return;
    setPhase(Phase::Running);
    tick();
}

void GameModel::startAfterCountdown()
{
    if (m_phase != Phase::Ready)
        return;
    m_countdown = countdownTicks;
    setPhase(Phase::Countdown);
}

void GameModel::pause()
{
    if (m_phase == Phase::Running || m_phase == Phase::Countdown)
        setPhase(Phase::Paused);
}

void GameModel::resume()
{
    if (m_phase != Phase::Paused)
        return;
    m_countdown = countdownTicks;
    setPhase(isStepByStep() || !hasPlayer() ? Phase::Running : Phase::Countdown);
    if (!hasPlayer())
        tick();
}

void GameModel::setSpeed(int speed)
{
    speed = std::clamp(speed, timedSpeedRange.min, timedSpeedRange.max);
    if (m_game.speed() == stepByStep || m_phase == Phase::Finished || speed == m_game.speed())
        return;
    // The timer follows at the next step; restarting it here would let the keys stall the snake.
    m_game.setSpeed(speed);
    emit speedChanged(speed);
}

void GameModel::restore(Game game, qint64 playTimeMs)
{
    m_game = std::move(game);
    m_phase = Phase::Paused;
    m_earlierPlayTimeMs = playTimeMs;
    emit restored();
    setPhase(m_game.state() == GameState::Playing ? Phase::Paused : Phase::Finished);
}

void GameModel::tick()
{
    if (m_phase == Phase::Countdown) {
        if (--m_countdown > 0)
            emit countdownChanged(m_countdown);
        else
            setPhase(Phase::Running);
    }
    if (m_phase == Phase::Running)
        takeSteps();
}

double GameModel::beatMs() const
{
    return moveIntervalMs(std::max(m_game.speed(), timedSpeedRange.min)) / m_pace;
}

void GameModel::setPhase(Phase phase)
{
    m_earlierPlayTimeMs = playTimeMs();
    m_phaseBeganMs = nowMs();
    m_phase = phase;
    if (phase == Phase::Countdown)
        m_timer.start(m_game.isVersus() ? versusCountdownIntervalMs : countdownIntervalMs);
    else
        m_timer.stop();
    emit phaseChanged(phase);
}

void GameModel::takeSteps()
{
    const QDeadlineTimer deadline(longestWorkMs, Qt::PreciseTimer);
    int due = std::max(1, qRound(shortestTickMs / beatMs()));
    while (takeStep() && --due > 0 && m_phase == Phase::Running && !deadline.hasExpired()) {
    }
}

// After a stall the beat starts afresh: a tick hard on the heels of a late one would kill.
void GameModel::keepTheBeat(int intervalMs)
{
    const bool onTheBeat = m_timer.isActive() && m_timer.interval() == intervalMs
                           && nowMs() - m_lastStepMs < intervalMs + intervalMs / 4;
    if (!onTheBeat)
        m_timer.start(intervalMs);
    m_lastStepMs = nowMs();
}

bool GameModel::takeStep()
{
    if (m_moveSources.first()->hasRunOut(m_game)) {
        setPhase(Phase::Paused);
        return false;
    }
    m_game.setSpeed(m_moveSources.first()->nextSpeed(m_game).value_or(m_game.speed()));
    if (!isStepByStep())
        keepTheBeat(qRound(beatMs() * std::max(1, qRound(shortestTickMs / beatMs()))));
    if (!std::ranges::all_of(m_moveSources, &MoveSource::isReady))
        return false;

    QVarLengthArray<Direction, maxSnakes> moves;
    for (const Snake &snake : m_game.snakes())
        moves.append(m_moveSources[snake.index]->nextMove(m_game, snake));
    if (m_isForgiving && hasPlayer()) {
        if (const Move move = m_game.preview(moves.first()); move.crashed() && !m_game.isStuck()) {
            m_timer.stop();
            emit bumped(move.direction);
            return false;
        }
    }
    const Step step = m_game.step(std::span(moves.data(), moves.size()), m_beanSource);
    emit stepped(step);
    if (m_game.speed() != step.speed)
        emit speedChanged(m_game.speed());
    if (m_game.state() != GameState::Playing)
        setPhase(Phase::Finished);
    else if (step.hasHeadJumped() && isTicking() && m_phase == Phase::Running && !isHurried())
        m_timer.start(qRound(beatMs() + findHeadMs / m_pace));
    return true;
}

} // namespace beansnake
