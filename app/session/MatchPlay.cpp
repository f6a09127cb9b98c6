#include "app/session/MatchPlay.h"

#include "core/game/Recorder.h"
#include "core/pilot/BackgroundRival.h"

namespace beansnake {

MatchPlay::MatchPlay(Match match, std::uint64_t seed)
    : m_match(std::move(match))
    , m_seeds(seed)
{
    setUpRound();
}

bool MatchPlay::isLeftToComputers() const
{
    const auto isStillIn = [this](const Snake &snake) {
        return (snake.isAlive() || snake.nest) && m_match.players[snake.index].isPerson();
    };
    return std::ranges::any_of(m_match.players, &Player::isPerson)
           && std::ranges::none_of(m_session->game().snakes(), isStillIn);
}

void MatchPlay::beginAgain()
{
    // A rematch goes on to the arenas that have not had their turn.
    QList<Level> &arenas = m_match.arenas;
    std::ranges::rotate(arenas, arenas.begin() + m_match.rounds.size() % arenas.size());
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
    QList<BackgroundRival *> masters;
    for (const Player &player : std::as_const(m_match.players)) {
        if (player.isPerson()) {
            seats.append(std::make_shared<TurnQueue>());
        } else if (const Skill skill = std::get<Skill>(player.control); skill != Skill::Master) {
            seats.append(std::make_shared<Rival>(skill, whims.next()));
        } else {
            const auto master =
                std::make_shared<BackgroundRival>(static_cast<int>(seats.size()), whims.next());
            masters.append(master.get());
            seats.append(master);
        }
    }
    m_round = static_cast<int>(m_match.rounds.size());
    m_session = std::make_shared<Session>(m_match.arenaOf(m_round), seats,
                                          std::make_shared<RandomBeans>(seed),
                                          m_match.lineupOf(m_round), m_match.rules);
    for (BackgroundRival *master : std::as_const(masters))
        master->think(m_session->game());

    // Before any page, which then finds the round filed.
    GameModel &model = m_session->model();
    connect(&model, &GameModel::stepped, this,
            [this, &model, masters, recorder = Recorder(model.game())](const Step &step) mutable {
                const Game &game = model.game();
                recorder.record(game, step);
                model.setPace(isLeftToComputers() ? hurriedPace : 1);
                for (BackgroundRival *master : std::as_const(masters)) {
                    master->think(game);
                    master->setInsistent(isLeftToComputers());
                }
                if (game.state() == GameState::Playing)
                    return;
                m_match.rounds.append(Match::Round::of(recorder.replay(), game));
                if (m_match.isOver())
                    emit ended(m_match);
            });
    emit sessionChanged();
}

} // namespace beansnake
