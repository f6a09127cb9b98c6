#include "app/session/VersusRound.h"

#include "core/pilot/Rival.h"

namespace beansnake {

using Phase = GameModel::Phase;

VersusRound::VersusRound(const Match &match, std::uint64_t seed)
    : m_players(match.players)
    , m_beans(seed)
    , m_model(match.level, makeSources(seed), m_beans, match.nextLineup())
    , m_recorder(m_model.game())
{
    connect(&m_model, &GameModel::stepped, this, [this](const Step &step) {
        constexpr double hurriedPace = 32;
        m_recorder.record(m_model.game(), step);
        m_model.setPace(isHurried() ? hurriedPace : 1);
    });
    connect(&m_model, &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Paused)
            std::ranges::for_each(m_turns, &TurnQueue::clear);
    });
}

bool VersusRound::isHurried() const
{
    const auto isLivePerson = [this](const Snake &snake) {
        return snake.isAlive() && isPerson(m_players[snake.index]);
    };
    return std::ranges::any_of(m_players, isPerson)
           && std::ranges::none_of(m_model.game().snakes(), isLivePerson);
}

Direction VersusRound::bound(int snake) const
{
    return m_turns[snake].last(m_model.game().snakes()[snake].heading());
}

void VersusRound::steer(int snake, Direction direction)
{
    // In the countdown only the last key counts, as people try their keys out then.
    if (m_model.phase() == Phase::Countdown)
        m_turns[snake].clear();
    if (m_model.isTicking())
        m_turns[snake].push(direction, m_model.game().snakes()[snake].heading());
}

QList<MoveSource *> VersusRound::makeSources(std::uint64_t seed)
{
    // Apart from the beans' numbers, which a rival must not know.
    Random seeds(~seed);
    QList<MoveSource *> sources;
    for (const Player player : std::as_const(m_players)) {
        if (isPerson(player))
            sources.append(&m_turns[sources.size()]);
        else
            sources.append(
                m_rivals.emplace_back(std::make_unique<Rival>(player, seeds.next())).get());
    }
    return sources;
}

} // namespace beansnake
