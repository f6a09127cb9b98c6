#include "app/session/Session.h"

#include "core/game/Pace.h"
#include "core/pilot/Rival.h"

namespace beansnake {

using Phase = GameModel::Phase;

Session::Session(const Level &level, std::uint64_t seed, const QList<Player> &players,
                 const Lineup &lineup)
    : m_players(players)
    , m_beans(seed)
    , m_model(level, fillSeats(seed), m_beans, lineup)
    , m_recorder(m_model.game())
    , m_advisor(m_model)
{
    m_advisor.findSolution();
    m_model.setForgiving(isPuzzle());
    connect(&m_advisor, &Advisor::hintChanged, this, [this] { m_isAssisted |= !m_areHintsFree; });
    connect(&m_model, &GameModel::stepped, this, &Session::follow);
    connect(&m_pilot, &BackgroundPilot::planned, this, &Session::planChanged);
    connect(&m_pilot, &BackgroundPilot::gaveUp, this, [this] {
        handOver(false);
        m_hasPilotGivenUp = true;
        emit pilotChanged();
    });
    connect(&m_model, &GameModel::stepped, this, &Session::goOnIfForced);
    connect(&m_model, &GameModel::phaseChanged, this, &Session::goOnIfForced);
    connect(&m_model, &GameModel::bumped, this, [this] { m_turns[0].clear(); });
    // After a pause the player no longer knows which turns were waiting.
    connect(&m_model, &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Paused)
            std::ranges::for_each(m_turns, &TurnQueue::clear);
        else
            m_hasPilotGivenUp = false;
    });
}

Session::Session(const Playback &playback)
    : m_beans(0)
    , m_playback(playback)
    , m_model(replay().level, QList<MoveSource *>(replay().snakeCount(), &*m_playback), *m_playback,
              replay().lineup)
    , m_recorder(m_model.game())
    , m_advisor(m_model)
{
    startSoon();
}

std::shared_ptr<Session> Session::ofSolution(Level level)
{
    auto session = std::make_shared<Session>(Playback(Replay{std::move(level)}));
    connect(&session->m_advisor, &Advisor::solutionChanged, session.get(), [self = session.get()] {
        *self->m_playback = Playback({self->game().level(), self->m_advisor.solution()});
        self->startSoon();
    });
    session->m_advisor.findSolution();
    return session;
}

void Session::makeGentle()
{
    m_model.setForgiving(true);
}

void Session::steer(Direction direction, int seat)
{
    if (m_isPiloted) {
        setPiloted(false);
        return;
    }
    // A quick player does not have to wait for the end of a run of arrows.
    while (m_model.isStepByStep() && m_model.phase() == Phase::Running
           && m_turns[seat].isCarried(game()))
        m_model.tick();
    const Phase phase = m_model.phase();
    if (m_playback || phase == Phase::Paused || phase == Phase::Finished
        || (phase == Phase::Ready && game().isVersus()))
        return;
    const bool isWaiting = phase == Phase::Ready || m_model.waitsForKey();
    if (isWaiting && direction == opposite(bound(seat))) {
        emit refused();
        return;
    }
    // Before a round only the last key counts, as people try their keys out then.
    if (phase == Phase::Countdown && game().isVersus())
        m_turns[seat].clear();
    m_turns[seat].push(direction, game(), game().snakes()[seat]);
    if (phase == Phase::Ready)
        m_model.start();
    else if (isWaiting)
        m_model.tick();
}

bool Session::isLeftToComputers() const
{
    const auto isLivePerson = [this](const Snake &snake) {
        return snake.isAlive() && isPerson(m_players[snake.index]);
    };
    return std::ranges::any_of(m_players, isPerson)
           && std::ranges::none_of(game().snakes(), isLivePerson);
}

void Session::askForHint()
{
    if (m_isPiloted && m_advisor.canAdvise()) {
        handOver(false);
        emit pilotChanged();
    }
    m_advisor.askForHint();
}

void Session::setPiloted(bool piloted)
{
    if (m_playback || piloted == m_isPiloted || m_model.phase() == Phase::Finished)
        return;
    markAssisted();
    handOver(piloted);
    m_model.start();
    m_model.resume();
    emit pilotChanged();
}

Moves Session::plannedMoves() const
{
    constexpr int mostWorthDrawing = 2'000;
    return m_pilot.plannedMoves(mostWorthDrawing);
}

void Session::fastForward()
{
    constexpr int factor = 4;
    constexpr int fastest = 256;
    if (!m_isPiloted)
        return;
    m_pilotPace = m_pilotPace < fastest ? m_pilotPace * factor : 1;
    m_model.setPace(m_pilotPace);
    emit pilotChanged();
}

bool Session::canUndo() const
{
    const bool mayTakeBack = (game().speed() == stepByStep || (isGentle() && !m_model.isTicking()))
                             && game().state() == GameState::Playing && game().steps() > 0;
    return !m_playback && (mayTakeBack || game().state() == GameState::Crashed);
}

void Session::undo()
{
    constexpr int rewindMs = 3'000;
    if (!canUndo())
        return;
    if (!m_model.isForgiving())
        markAssisted();
    if (m_isPiloted) {
        handOver(false);
        emit pilotChanged();
    }
    const int steps = m_model.isStepByStep() ? 1 : rewindMs / moveIntervalMs(game().speed());
    // Being stuck was no move of the player's, so the one that led there goes too.
    int kept = std::max(0, (m_model.isForgiving() ? game().moves() : game().steps()) - steps);
    // From an arrow the snake would only be carried into the same place again.
    Cell head = game().player().head();
    for (int move = game().moves();
         m_model.isStepByStep() && (move > kept || isArrow(game().level().map.at(head)));
         kept = std::min(kept, --move))
        head = game().arena().passage(head, opposite(replay().moves[move - 1])).to;
    m_turns[0] = {};
    restore(recording(), kept, m_model.playTimeMs());
    m_model.resume();
}

void Session::takeOver(const Playback &playback, int speed, qint64 playTimeMs)
{
    restore(playback, playback.replay().steps(), playTimeMs);
    m_model.setSpeed(speed);
}

void Session::seek(int steps)
{
    if (m_playback && !replay().moves.isEmpty())
        m_model.restore(m_playback->gameAfter(steps), 0);
}

QList<MoveSource *> Session::fillSeats(std::uint64_t seed)
{
    // Apart from the beans' numbers, which a rival must not know.
    Random seeds(~seed);
    QList<MoveSource *> sources;
    for (const Player player : std::as_const(m_players)) {
        if (isPerson(player))
            sources.append(&m_turns[sources.size()]);
        else
            sources.append(
                m_rivals.emplace_back(std::make_unique<Rival>(player, seeds.next())).get());
    }
    return sources;
}

// On an arrow, or with no way out, a game that waits for keys has nothing to wait for.
void Session::goOnIfForced()
{
    constexpr int carryMs = 90;
    const auto isDue = [this, moves = game().moves()] {
        return m_model.isStepByStep() && game().moves() == moves
               && game().state() == GameState::Playing
               && (m_turns[0].isCarried(game()) || (m_model.isForgiving() && game().isStuck()));
    };
    if (isDue())
        QTimer::singleShot(carryMs, this, [this, isDue] {
            if (isDue())
                m_model.tick();
        });
}

void Session::follow(const Step &step)
{
    constexpr double hurriedPace = 32;
    m_recorder.record(game(), step);
    if (m_ghost)
        m_ghost->follow(game());
    if (game().isVersus() && isLeftToComputers())
        m_model.setPace(hurriedPace);
    if (m_isPiloted && step.snakes.first().ate) {
        emit planChanged();
    }
    if (m_isPiloted)
        m_pilot.lookAhead(game());
}

void Session::handOver(bool toPilot)
{
    m_model.pause();
    m_pilot.forget();
    m_isPiloted = toPilot;
    m_pilotPace = 1;
    m_model.setPace(1);
    m_model.setMoveSource(toPilot ? static_cast<MoveSource *>(&m_pilot) : m_turns.data());
    if (toPilot)
        m_pilot.lookAhead(game());
}

void Session::restore(Playback playback, qsizetype steps, qint64 playTimeMs)
{
    Game earlier = playback.gameAfter(steps);
    m_recorder = Recorder(earlier, playback.upTo(earlier));
    if (m_ghost)
        m_ghost->follow(earlier);
    m_model.restore(std::move(earlier), playTimeMs);
}

void Session::startSoon()
{
    constexpr int timeToLookMs = 700;
    if (!replay().moves.isEmpty())
        QTimer::singleShot(timeToLookMs, &m_model, &GameModel::start);
}

} // namespace beansnake
