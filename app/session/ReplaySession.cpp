#include "app/session/ReplaySession.h"

namespace beansnake {

ReplaySession::ReplaySession(const std::shared_ptr<Playback> &playback)
    : Session(playback->replay().level, Seats(playback->replay().snakeCount(), playback), playback,
              playback->replay().lineup, playback->replay().rules)
    , m_playback(*playback)
    , m_advisor(model())
{
    startSoon();
}

std::shared_ptr<ReplaySession> ReplaySession::ofSolution(Level level)
{
    auto session = std::make_shared<ReplaySession>(Playback(Replay{std::move(level)}));
    connect(&session->m_advisor, &Advisor::solutionChanged, session.get(), [self = session.get()] {
        self->m_playback = Playback({self->game().level(), self->m_advisor.solution()});
        self->startSoon();
    });
    session->m_advisor.findSolution();
    return session;
}

void ReplaySession::seek(int steps)
{
    if (!replay().moves.isEmpty())
        model().restore(m_playback.gameAfter(steps), 0);
}

void ReplaySession::startSoon()
{
    constexpr int timeToLookMs = 700;
    if (!replay().moves.isEmpty())
        QTimer::singleShot(timeToLookMs, &model(), &GameModel::start);
}

} // namespace beansnake
