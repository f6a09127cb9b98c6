#include "app/session/PlaySession.h"

#include "core/game/Pace.h"

namespace beansnake {

using Phase = GameModel::Phase;

PlaySession::PlaySession(const Level &level, std::uint64_t seed)
    : m_beans(seed)
    , m_model(level, {&m_turns}, m_beans)
    , m_recorder(m_model.game())
    , m_advisor(m_model)
{
    m_advisor.findSolution();
    connect(&m_advisor, &Advisor::hintChanged, this, &PlaySession::markAssisted);
    connect(&m_model, &GameModel::stepped, this, [this](const Step &step) {
        m_recorder.record(game(), step);
        if (m_isPiloted && step.snakes.first().ate) {
            emit planChanged();
        }
        if (m_isPiloted)
            m_pilot.lookAhead(game());
    });
    connect(&m_pilot, &BackgroundPilot::planned, this, &PlaySession::planChanged);
    connect(&m_pilot, &BackgroundPilot::gaveUp, this, [this] {
        handOver(false);
        m_hasPilotGivenUp = true;
        emit pilotChanged();
    });
    // After a pause the player no longer knows which turns were waiting.
    connect(&m_model, &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Paused)
            m_turns.clear();
        else
            m_hasPilotGivenUp = false;
    });
}

PlaySession::PlaySession(const Replay &replay)
    : m_beans(0)
    , m_playback(replay)
    , m_model(replay.level, QList<MoveSource *>(replay.snakeCount(), &*m_playback), *m_playback,
              replay.lineup)
    , m_recorder(m_model.game())
    , m_advisor(m_model)
{
    startSoon();
}

std::unique_ptr<PlaySession> PlaySession::ofSolution(Level level)
{
    auto session = std::make_unique<PlaySession>(Replay{std::move(level)});
    connect(&session->m_advisor, &Advisor::solutionChanged, session.get(), [self = session.get()] {
        *self->m_playback = Playback({self->game().level(), self->m_advisor.solution()});
        self->startSoon();
    });
    session->m_advisor.findSolution();
    return session;
}

void PlaySession::steer(Direction direction)
{
    if (m_isPiloted) {
        setPiloted(false);
        return;
    }
    const Phase phase = m_model.phase();
    const Direction heading = game().player().heading();
    if (m_playback || phase == Phase::Paused || phase == Phase::Finished
        || (m_model.isStepByStep() && direction == opposite(heading)))
        return;
    m_turns.push(direction, heading);
    if (phase == Phase::Ready)
        m_model.start();
    else if (m_model.isStepByStep())
        m_model.tick();
}

void PlaySession::askForHint()
{
    if (m_isPiloted && m_advisor.canAdvise()) {
        handOver(false);
        emit pilotChanged();
    }
    m_advisor.askForHint();
}

void PlaySession::setPiloted(bool piloted)
{
    if (m_playback || piloted == m_isPiloted || m_model.phase() == Phase::Finished)
        return;
    markAssisted();
    handOver(piloted);
    m_model.start();
    m_model.resume();
    emit pilotChanged();
}

Moves PlaySession::plannedMoves() const
{
    constexpr int mostWorthDrawing = 2'000;
    return m_pilot.plannedMoves(mostWorthDrawing);
}

void PlaySession::fastForward()
{
    constexpr int factor = 4;
    constexpr int fastest = 256;
    if (!m_isPiloted)
        return;
    m_pilotPace = m_pilotPace < fastest ? m_pilotPace * factor : 1;
    m_model.setPace(m_pilotPace);
    emit pilotChanged();
}

bool PlaySession::canUndo() const
{
    const bool mayTakeBack =
        game().speed() == stepByStep && game().state() == GameState::Playing && game().steps() > 0;
    return !m_playback && (mayTakeBack || game().state() == GameState::Crashed);
}

void PlaySession::undo()
{
    constexpr int rewindMs = 3'000;
    if (!canUndo())
        return;
    markAssisted();
    if (m_isPiloted) {
        handOver(false);
        emit pilotChanged();
    }
    const int steps = m_model.isStepByStep() ? 1 : rewindMs / moveIntervalMs(game().speed());
    restore(replay(), game().steps() - steps, m_model.playTimeMs());
    m_model.resume();
}

void PlaySession::takeOver(const Replay &replay, int speed, qint64 playTimeMs)
{
    restore(replay, replay.moves.size(), playTimeMs);
    m_model.setSpeed(speed);
}

void PlaySession::seek(int steps)
{
    if (m_playback && !replay().moves.isEmpty())
        m_model.restore(m_playback->gameAfter(steps), 0);
}

void PlaySession::handOver(bool toPilot)
{
    m_model.pause();
    m_pilot.forget();
    m_isPiloted = toPilot;
    m_pilotPace = 1;
    m_model.setPace(1);
    m_model.setMoveSource(toPilot ? static_cast<MoveSource *>(&m_pilot) : &m_turns);
    if (toPilot)
        m_pilot.lookAhead(game());
}

void PlaySession::restore(const Replay &replay, qsizetype steps, qint64 playTimeMs)
{
    Playback playback(replay);
    Game earlier = playback.gameAfter(steps);
    m_recorder = Recorder(earlier, playback.upTo(earlier));
    m_model.restore(std::move(earlier), playTimeMs);
}

void PlaySession::startSoon()
{
    constexpr int timeToLookMs = 700;
    if (!replay().moves.isEmpty())
        QTimer::singleShot(timeToLookMs, &m_model, &GameModel::start);
}

} // namespace beansnake
