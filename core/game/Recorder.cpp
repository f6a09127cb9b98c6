#include "core/game/Recorder.h"

namespace beansnake {

Recorder::Recorder(const Game &game)
    : m_replay{.level = game.level(), .lineup = game.lineup(), .rules = game.rules()}
    , m_speed(game.speed())
{
    // They played no part, and one level deeper they could pass the nesting limit.
    m_replay.level.unknownKeys.clear();
    for (const Cell bean : game.beans().cells()) {
        if (game.level().map.at(bean) != Tile::Bean)
            m_replay.spawns.append(bean);
    }
}

void Recorder::record(const Game &game, const Step &step)
{
    if (step.snakes.isEmpty())
        return;
    if (step.speed != m_speed)
        m_replay.speeds.append({m_replay.steps(), step.speed});
    m_speed = game.speed();
    for (const SnakeStep &move : step.snakes)
        m_replay.moves.append(move.direction);
    for (const GameEvent &event : step.events) {
        if (event.isSpawn())
            m_replay.spawns.append(event.cell);
    }
    m_checkpoints.note(game, static_cast<int>(m_replay.spawns.size()));
}

} // namespace beansnake
