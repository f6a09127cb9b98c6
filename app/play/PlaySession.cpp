#include "app/play/PlaySession.h"

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

/// Nobody presses keys for a solution, so it needs a pace.
Level timed(Level level)
{
    constexpr int watchingSpeed = 2;
    if (level.speed == stepByStep) {
        level.speed = watchingSpeed;
        level.speedUp = 0;
    }
    return level;
}

} // namespace

PlaySession::PlaySession(const Level &level, std::uint64_t seed, Driver driver)
    : m_driver(driver)
    , m_beans(seed)
    , m_model(driver == Driver::Player ? level : timed(level),
              {driver == Driver::Player ? static_cast<MoveSource *>(&m_turns) : &m_script}, m_beans)
    , m_recorder(m_model.game())
    , m_advisor(m_model)
{
    if (driver == Driver::Solution) {
        connect(&m_advisor, &Advisor::solutionChanged, this, &PlaySession::playSolution);
        playSolution();
    }
    connect(&m_model, &GameModel::stepped, this,
            [this](const Step &step) { m_recorder.record(game(), step); });
    // After a pause the player no longer knows which turns were waiting.
    connect(&m_model, &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Paused)
            m_turns.clear();
    });
}

void PlaySession::steer(Direction direction)
{
    const Phase phase = m_model.phase();
    const Direction heading = game().player().heading();
    if (m_driver != Driver::Player || phase == Phase::Paused || phase == Phase::Finished
        || (m_model.isStepByStep() && direction == opposite(heading)))
        return;
    m_turns.push(direction, heading);
    if (phase == Phase::Ready)
        m_model.start();
    else if (m_model.isStepByStep())
        m_model.tick();
}

void PlaySession::playSolution()
{
    constexpr int timeToLookMs = 700;
    m_script.setMoves(m_advisor.solution());
    if (!m_advisor.solution().isEmpty())
        QTimer::singleShot(timeToLookMs, &m_model, &GameModel::start);
}

} // namespace beansnake
