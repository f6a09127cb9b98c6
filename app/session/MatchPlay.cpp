#include "app/session/MatchPlay.h"

#include "core/game/Recorder.h"
#include "core/pilot/Rival.h"

namespace beansnake {

MatchPlay::MatchPlay(Match match, std::uint64_t seed)
    : m_match(std::move(match))
    , m_seeds(seed)
{
    setUpRound();
}

bool MatchPlay::isLeftToComputers() const
{
    const auto isLivePerson = [this](const Snake &snake) {
        return snake.isAlive() && isPerson(m_match.players[snake.index]);
    };
    return std::ranges::any_of(m_match.players, isPerson)
           && std::ranges::none_of(m_session->game().snakes(), isLivePerson);
}

void MatchPlay::beginAgain()
{
    m_match.rounds.clear();
    setUpRound();
}

void MatchPlay::playNextRound()
{
    setUpRound();
    m_session->model().startAfterCountdown();
}

void MatchPlay::setUpRound()
{
    constexpr double hurriedPace = 32;
    const std::uint64_t seed = m_seeds.next();
    // Apart from the beans' numbers, which a rival must not know.
    Random whims(~seed);
    Seats seats;
    for (const Player player : std::as_const(m_match.players)) {
        if (isPerson(player))
            seats.append(std::make_shared<TurnQueue>());
        else
            seats.append(std::make_shared<Rival>(std::get<Skill>(player), whims.next()));
    }
    m_round = static_cast<int>(m_match.rounds.size());
    m_session = std::make_shared<Session>(m_match.level, seats, std::make_shared<RandomBeans>(seed),
                                          m_match.nextLineup());
    // Before any page, which then finds the round filed.
    GameModel &model = m_session->model();
    connect(&model, &GameModel::stepped, this,
            [this, &model, recorder = Recorder(model.game())](const Step &step) mutable {
                const Game &game = model.game();
                recorder.record(game, step);
                if (isLeftToComputers())
                    model.setPace(hurriedPace);
                if (game.state() == GameState::Playing)
                    return;
                m_match.rounds.append({recorder.replay(), game.winner()});
                if (m_match.isOver())
                    emit ended(m_match);
            });
    emit sessionChanged();
}

} // namespace beansnake
