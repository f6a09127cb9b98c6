#include "core/pilot/BackgroundRival.h"

#include <QtConcurrentRun>

namespace beansnake {

BackgroundRival::BackgroundRival(int snake, std::uint64_t seed)
    : m_snake(snake)
    , m_master(std::make_shared<Rival>(Skill::Master, seed))
    , m_standIn(Skill::Hard, seed)
{
}

void BackgroundRival::think(const Game &game)
{
    if (!m_move.isFinished() || game.state() != GameState::Playing
        || !game.snakes()[m_snake].isAlive())
        return;
    m_thoughtAt = game.steps();
    m_move = QtConcurrent::run([master = m_master, game, snake = m_snake] {
        return master->nextMove(game, game.snakes()[snake]);
    });
}

Direction BackgroundRival::nextMove(const Game &game, const Snake &snake)
{
    return m_thoughtAt == game.steps() && m_move.isFinished() ? m_move.result()
                                                              : m_standIn.nextMove(game, snake);
}

} // namespace beansnake
