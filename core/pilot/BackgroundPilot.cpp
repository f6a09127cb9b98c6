#include "core/pilot/BackgroundPilot.h"

namespace beansnake {

void BackgroundPilot::lookAhead(const Game &game)
{
    if (isReady() || m_planning.isBusy() || game.state() != GameState::Playing)
        return;
    m_planning.start(
        [game, autopilot = m_autopilot](const Background::Job &job) {
            return autopilot->plan(game, [&] { return job.isStopped(); });
        },
        [this](const Moves &plan) {
            m_plan = plan;
            m_followed = 0;
            if (plan.isEmpty()) {
                emit gaveUp();
            } else {
                emit planned();
            }
        });
}

void BackgroundPilot::forget()
{
    m_planning.cancel();
    m_plan.clear();
    m_followed = 0;
}

Direction BackgroundPilot::nextMove(const Game & /*game*/, const Snake &snake)
{
    return m_plan.value(m_followed++, snake.heading());
}

} // namespace beansnake
