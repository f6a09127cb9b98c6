#include "app/session/SoloSession.h"

namespace beansnake {

using Phase = GameModel::Phase;

SoloSession::SoloSession(const Level &level, std::shared_ptr<BeanSource> beans)
    : Session(level, {std::make_shared<TurnQueue>()}, std::move(beans))
    , m_recorder(game())
    , m_advisor(model())
{
    m_advisor.findSolution();
    model().setForgiving(isPuzzle());
    connect(&m_advisor, &Advisor::hintChanged, this,
            [this] { m_isAssisted |= m_advisor.hasHelped() && !m_areHintsFree; });
    connect(&model(), &GameModel::stepped, this, &SoloSession::follow);
    connect(&m_pilot, &BackgroundPilot::planned, this, &SoloSession::planChanged);
    connect(&m_pilot, &BackgroundPilot::gaveUp, this, [this] {
        handOver(false);
        m_hasPilotGivenUp = true;
        emit pilotChanged();
    });
    connect(&model(), &GameModel::stepped, this, &SoloSession::goOnIfForced);
    connect(&model(), &GameModel::bumped, this, [this] { turnsAt(0).clear(); });
    connect(&model(), &GameModel::phaseChanged, this, [this](Phase phase) {
        goOnIfForced();
        m_hasPilotGivenUp = m_hasPilotGivenUp && phase == Phase::Paused;
    });
}

void SoloSession::steer(Direction direction, int seat)
{
    if (m_isPiloted) {
        setPiloted(false);
        return;
    }
    finishRunOfArrows();
    Session::steer(direction, seat);
}

bool SoloSession::canAskForHint() const
{
    return m_advisor.canAdvise() && (game().state() == GameState::Playing || isUnfinished());
}

void SoloSession::askForHint()
{
    if (!canAskForHint())
        return;
    dismissPilot();
    if (m_advisor.hint() == Advisor::Hint::Lost)
        takeBackTo(m_advisor.lostAt() - 1);
    else
        m_advisor.askForHint(replay().moves.first(game().moves()));
}

void SoloSession::setPiloted(bool piloted)
{
    if (piloted == m_isPiloted || model().phase() == Phase::Finished)
        return;
    markAssisted();
    handOver(piloted);
    model().start();
    model().resume();
    emit pilotChanged();
}

Moves SoloSession::plannedMoves() const
{
    constexpr int mostWorthDrawing = 2'000;
    return m_pilot.plannedMoves(mostWorthDrawing);
}

void SoloSession::fastForward()
{
    constexpr int factor = 4;
    constexpr int fastest = 256;
    if (!m_isPiloted)
        return;
    m_pilotPace = m_pilotPace < fastest ? m_pilotPace * factor : 1;
    model().setPace(m_pilotPace);
    emit pilotChanged();
}

bool SoloSession::canUndo() const
{
    const bool mayTakeBack = (game().speed() == stepByStep || (isGentle() && !model().isTicking()))
                             && game().state() == GameState::Playing && game().steps() > 0;
    return mayTakeBack || game().state() == GameState::Crashed;
}

void SoloSession::undo()
{
    constexpr int rewindMs = 3'000;
    if (!canUndo())
        return;
    if (!model().isForgiving())
        markAssisted();
    dismissPilot();
    const int steps = model().isStepByStep() ? 1 : rewindMs / moveIntervalMs(game().speed());
    // Being stuck was no move of the player's, so the one that led there goes too.
    takeBackTo(std::max(0, (model().isForgiving() ? game().moves() : game().steps()) - steps));
}

void SoloSession::redo()
{
    dismissPilot();
    model().resume();
    finishRunOfArrows();
    if (canRedo())
        steer(m_undone.first());
}

// A quick player does not have to wait for the end of one.
void SoloSession::finishRunOfArrows()
{
    while (model().isStepByStep() && model().phase() == Phase::Running
           && turnsAt(0).isCarried(game()))
        model().tick();
}

void SoloSession::takeBackTo(int moves)
{
    int kept = moves;
    const bool mayBeCarried = model().isStepByStep() && hasPieces(game().level().map);
    // From an arrow the snake would only be carried into the same place again.
    Cell head = game().player().head();
    for (int move = game().moves();
         mayBeCarried && (move > kept || isArrow(game().level().map.at(head)));
         kept = std::min(kept, --move))
        head = game().arena().passage(head, opposite(replay().moves[move - 1])).to;
    if (isPuzzle())
        m_undone = replay().moves.first(game().moves()).mid(kept) + m_undone;
    turnsAt(0) = {};
    restore(recording(), kept, model().playTimeMs());
    model().resume();
}

void SoloSession::takeOver(const Playback &playback, int speed, qint64 playTimeMs)
{
    restore(playback, playback.replay().steps(), playTimeMs);
    model().setSpeed(speed);
}

// On an arrow, or with no way out, a game that waits for keys has nothing to wait for.
void SoloSession::goOnIfForced()
{
    const auto isDue = [this, moves = game().moves()] {
        return model().isStepByStep() && game().moves() == moves
               && game().state() == GameState::Playing
               && (turnsAt(0).isCarried(game()) || (model().isForgiving() && game().isStuck()));
    };
    if (isDue())
        QTimer::singleShot(carryMs, this, [this, isDue] {
            if (isDue())
                model().tick();
        });
}

void SoloSession::follow(const Step &step)
{
    m_recorder.record(game(), step);
    if (const SnakeStep &move = step.snakes.first();
        !m_undone.isEmpty() && m_undone.takeFirst() != move.direction)
        m_undone.clear();
    if (m_ghost)
        m_ghost->follow(game());
    // They were meant for the other end.
    if (step.has(GameEvent::Kind::Flipped))
        turnsAt(0).clear();
    if (m_isPiloted && step.snakes.first().ate) {
        emit planChanged();
    }
    if (m_isPiloted)
        m_pilot.lookAhead(game());
}

void SoloSession::handOver(bool toPilot)
{
    model().pause();
    m_pilot.forget();
    m_isPiloted = toPilot;
    m_pilotPace = 1;
    model().setPace(1);
    model().setMoveSource(toPilot ? static_cast<MoveSource *>(&m_pilot) : &turnsAt(0));
    if (toPilot)
        m_pilot.lookAhead(game());
}

void SoloSession::restore(Playback playback, qsizetype steps, qint64 playTimeMs)
{
    Game earlier = playback.gameAfter(steps);
    m_recorder = Recorder(earlier, playback.upTo(earlier));
    if (m_ghost)
        m_ghost->follow(earlier);
    model().restore(std::move(earlier), playTimeMs);
}

void SoloSession::dismissPilot()
{
    if (m_isPiloted) {
        handOver(false);
        emit pilotChanged();
    }
}

} // namespace beansnake
