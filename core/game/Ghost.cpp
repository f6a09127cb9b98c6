#include "core/game/Ghost.h"

#include "core/game/Pace.h"

namespace beansnake {

Ghost::Ghost(Playback run)
    : m_playback(std::move(run))
    , m_game(m_playback.gameAfter(0))
{
}

void Ghost::follow(const Game &leader)
{
    const bool goesByMoves = leader.level().speed == stepByStep;
    const qint64 now = goesByMoves ? leader.moves() : leader.timeMs();
    m_lastMove.reset();
    if (!m_times.isEmpty() && m_times.last() > now) {
        m_times.erase(std::ranges::upper_bound(m_times, now), m_times.end());
        m_game = m_playback.gameAfter(m_times.size());
        return;
    }
    for (bool isFirst = true; m_game.state() == GameState::Playing && !m_playback.hasRunOut(m_game);
         isFirst = false) {
        m_game.setSpeed(m_playback.nextSpeed(m_game).value_or(m_game.speed()));
        const qint64 due =
            goesByMoves ? m_game.moves() + 1 : m_game.timeMs() + moveIntervalMs(m_game.speed());
        if (due > now)
            return;
        const Step step = m_game.step(m_playback.nextMove(m_game, m_game.player()), m_playback);
        m_times.append(due);
        m_lastMove = isFirst && !step.has(GameEvent::Kind::Flipped)
                         ? std::optional(step.snakes.first())
                         : std::nullopt;
    }
}

} // namespace beansnake
