#include "core/game/Playback.h"

namespace beansnake {

Playback::Playback(Replay replay, Checkpoints checkpoints)
    : m_replay(std::move(replay))
    , m_checkpoints(std::move(checkpoints))
{
    for (const SpeedChange change : std::as_const(m_replay.speeds))
        m_speedAfter.insert(change.afterSteps, change.speed);
}

Game Playback::gameAfter(qsizetype steps)
{
    const Checkpoints::Point start = m_checkpoints.before(steps);
    m_spawnsUsed = start.spawnsUsed;
    m_fault.reset();
    Game game =
        start.game ? *start.game : Game(m_replay.level, *this, m_replay.lineup, m_replay.rules);
    while (game.steps() < steps && !hasRunOut(game) && game.state() == GameState::Playing
           && !m_fault) {
        game.setSpeed(nextSpeed(game).value_or(game.speed()));
        QVarLengthArray<Direction, maxSnakes> moves;
        for (const Snake &snake : game.snakes())
            moves.append(nextMove(game, snake));
        game.step(std::span(moves.data(), moves.size()), *this);
        if (!m_fault)
            m_checkpoints.note(game, m_spawnsUsed);
    }
    return game;
}

Playback Playback::upTo(const Game &game) const
{
    Replay part{m_replay.level,
                m_replay.moves.mid(0, game.steps() * game.snakes().size()),
                m_replay.spawns.mid(0, m_spawnsUsed),
                m_replay.speeds,
                m_replay.lineup,
                m_replay.player,
                m_replay.rules};
    part.speeds.removeIf([&](SpeedChange change) { return change.afterSteps >= game.steps(); });
    Checkpoints earlier = m_checkpoints;
    earlier.dropAfter(game.steps());
    return Playback(part, earlier);
}

Direction Playback::nextMove(const Game &game, const Snake &snake)
{
    return m_replay.moves.value(game.steps() * game.snakes().size() + snake.index, snake.heading());
}

std::optional<int> Playback::nextSpeed(const Game &game)
{
    const auto change = m_speedAfter.constFind(game.steps());
    return change == m_speedAfter.cend() ? std::nullopt : std::optional(*change);
}

std::optional<Cell> Playback::nextBean(const CellPool &freeCells, Spawn spawn)
{
    return nextAmong(freeCells, spawn, [](Cell /*cell*/) { return true; });
}

std::optional<Cell> Playback::nextAmong(const CellPool &freeCells, Spawn spawn,
                                        const std::function<bool(Cell)> &mayTake)
{
    if (m_spawnsUsed == m_replay.spawns.size())
        m_fault = BadSpawn{m_spawnsUsed + 1, std::nullopt};
    else if (!freeCells.contains(m_replay.spawns.at(m_spawnsUsed))
             || !mayTake(m_replay.spawns.at(m_spawnsUsed)))
        m_fault = BadSpawn{m_spawnsUsed + 1, m_replay.spawns.at(m_spawnsUsed)};
    else
        return m_placed[spawn] = m_replay.spawns.at(m_spawnsUsed++);
    return std::nullopt;
}

} // namespace beansnake
