#include "core/game/Replay.h"

#include <QHash>

namespace beansnake {

namespace {

class RecordedBeans final : public BeanSource
{
public:
    explicit RecordedBeans(QList<Cell> spawns)
        : m_spawns(std::move(spawns))
    {
    }

    std::optional<Cell> nextBean(const CellPool &freeCells) override
    {
        if (m_used == m_spawns.size())
            m_fault = BadSpawn{m_used + 1, std::nullopt};
        else if (!freeCells.contains(m_spawns.at(m_used)))
            m_fault = BadSpawn{m_used + 1, m_spawns.at(m_used)};
        else
            return m_spawns.at(m_used++);
        return std::nullopt;
    }

    std::optional<BadSpawn> fault() const { return m_fault; }

private:
    QList<Cell> m_spawns;
    int m_used = 0;
    std::optional<BadSpawn> m_fault;
};

} // namespace

Expected<Game, BadSpawn> playReplay(const Replay &replay)
{
    QHash<int, int> speedAfter;
    for (const SpeedChange change : replay.speeds)
        speedAfter.insert(change.afterSteps, change.speed);

    RecordedBeans beans(replay.spawns);
    Game game(replay.level, beans);
    for (const Direction move : replay.moves) {
        if (beans.fault() || game.state() != GameState::Playing)
            break;
        game.setSpeed(speedAfter.value(game.moves(), game.speed()));
        game.step(move, beans);
    }
    if (const auto fault = beans.fault())
        return *fault;
    return game;
}

} // namespace beansnake
