#include "core/pilot/BackgroundPilot.h"

#include "core/solver/BackgroundSolver.h"

namespace beansnake {

BackgroundPilot::BackgroundPilot(QObject *parent)
    : QObject(parent)
{
    prepareForSearches(m_thread);
}

BackgroundPilot::~BackgroundPilot()
{
    forget();
    m_thread.waitForDone();
}

void BackgroundPilot::lookAhead(const Game &game)
{
    if (isReady() || m_stop || game.state() != GameState::Playing)
        return;
    m_stop = std::make_shared<std::atomic<bool>>(false);
    m_thread.start([this, game, stop = m_stop] {
        const Moves plan = m_autopilot.plan(game, [&] { return stop->load(); });
        QMetaObject::invokeMethod(this, [this, plan, stop] {
            if (stop != m_stop)
                return;
            forget();
            m_plan = plan;
            if (plan.isEmpty()) {
                emit gaveUp();
            } else {
                emit planned();
            }
        });
    });
}

void BackgroundPilot::forget()
{
    if (const auto stop = std::exchange(m_stop, nullptr))
        *stop = true;
    m_plan.clear();
    m_followed = 0;
}

Direction BackgroundPilot::nextMove(const Game & /*game*/, const Snake &snake)
{
    return m_plan.value(m_followed++, snake.heading());
}

} // namespace beansnake
