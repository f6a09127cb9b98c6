#include "app/session/Session.h"

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

QList<MoveSource *> sourcesOf(const Seats &seats)
{
    QList<MoveSource *> sources;
    for (const auto &seat : seats)
        sources.append(seat.get());
    return sources;
}

} // namespace

Session::Session(const Level &level, Seats seats, std::shared_ptr<BeanSource> beans,
                 const Lineup &lineup, MatchRules rules)
    : m_seats(std::move(seats))
    , m_beans(std::move(beans))
    , m_model(level, sourcesOf(m_seats), *m_beans, lineup, rules)
{
    // After a pause the players no longer know which turns were waiting.
    connect(&m_model, &GameModel::phaseChanged, this, [this](Phase phase) {
        for (int seat = 0; seat < m_seats.size() && phase == Phase::Paused; ++seat) {
            if (m_seats[seat]->isPlayer())
                turnsAt(seat).clear();
        }
    });
}

void Session::steer(Direction direction, int seat)
{
    const Phase phase = m_model.phase();
    if (phase == Phase::Paused || phase == Phase::Finished
        || (phase == Phase::Ready && game().isVersus()))
        return;
    const bool isWaiting = phase == Phase::Ready || m_model.waitsForKey();
    if (isWaiting && direction == opposite(bound(seat))) {
        emit refused();
        return;
    }
    // Before a round only the last key counts, as people try their keys out then.
    if (phase == Phase::Countdown && game().isVersus())
        turnsAt(seat).clear();
    turnsAt(seat).push(direction, game(), game().snakes()[seat]);
    if (phase == Phase::Ready)
        m_model.start();
    else if (isWaiting)
        m_model.tick();
}

} // namespace beansnake
