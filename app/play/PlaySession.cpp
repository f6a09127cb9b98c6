#include "app/play/PlaySession.h"

namespace beansnake {

using Phase = GameModel::Phase;

PlaySession::PlaySession(const Level &level, std::uint64_t seed, QObject *parent)
    : QObject(parent)
    , m_beans(seed)
    , m_model(level, {&m_turns}, m_beans)
    , m_recorder(m_model.game())
{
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
    if (phase == Phase::Paused || phase == Phase::Finished
        || (m_model.isStepByStep() && direction == opposite(heading)))
        return;
    m_turns.push(direction, heading);
    if (phase == Phase::Ready)
        m_model.start();
    else if (m_model.isStepByStep())
        m_model.tick();
}

} // namespace beansnake
