#include "core/pilot/Fairness.h"

#include "core/game/Match.h"
#include "core/pilot/Rival.h"

#include <numeric>

namespace beansnake {

namespace {

/// In the budget's states.
constexpr int costOfAMove = 25;
constexpr int roundsPerMode = 100;

/// Nothing if the budget runs out first.
std::optional<Game> playAmongRivals(const Level &level, Mode mode, const Lineup &lineup,
                                    Random &seeds, Budget &budget)
{
    RandomBeans beans(seeds.next());
    Game game(level, beans, lineup, {mode});
    std::vector<Rival> rivals;
    while (std::ssize(rivals) < lineup.size())
        rivals.emplace_back(Skill::Normal, seeds.next());
    while (game.state() == GameState::Playing) {
        if (!budget.spend(costOfAMove * lineup.size()))
            return std::nullopt;
        QVarLengthArray<Direction, maxSnakes> moves;
        for (const Snake &snake : game.snakes())
            moves.append(rivals[snake.index].nextMove(game, snake));
        game.step(std::span(moves.data(), moves.size()), beans);
    }
    return game;
}

} // namespace

QList<Cell> Fairness::outliers() const
{
    // In standard deviations. With a dozen shares, a fair arena stays below it 99 times in 100.
    constexpr double unlikely = 3.3;
    const double fair = 1.0 / static_cast<double>(std::min<qsizetype>(starts.size(), maxSnakes));
    const auto deviation = [fair](Record record) {
        return std::abs(record.wins - fair * record.rounds)
               / std::sqrt(std::max(1, record.rounds) * fair * (1 - fair));
    };
    QList<double> worst;
    for (const auto &own : records)
        worst.append(deviation(std::ranges::max(own, {}, deviation)));
    QList<Cell> cells;
    for (qsizetype start = 0; start < starts.size(); ++start) {
        if (worst[start] > std::max(unlikely, std::ranges::max(worst) / 2))
            cells.append(starts[start]);
    }
    return cells;
}

Fairness measureFairness(const Level &level, Budget &budget,
                         const std::function<void(const Fairness &)> &show)
{
    const Level arena = asArena(level);
    Fairness fairness{level.map.cellsWhere(isStart)};
    fairness.records.resize(fairness.starts.size());
    Lineup all(fairness.starts.size());
    std::iota(all.begin(), all.end(), 0);
    Random seeds(1);
    for (int turn = 1; turn <= roundsPerMode; ++turn) {
        for (const ModeRow &row : modeTable) {
            seeds.shuffle(all);
            const Lineup lineup = all.mid(0, maxSnakes);
            const std::optional<Game> game =
                playAmongRivals(arena, row.mode, lineup, seeds, budget);
            if (!game)
                return fairness;
            ++fairness.rounds;
            for (int snake = 0; snake < lineup.size() && game->winner(); ++snake) {
                Fairness::Record &record =
                    fairness.records[lineup[snake]][static_cast<int>(row.mode)];
                ++record.rounds;
                record.wins += game->winner() == snake ? 1 : 0;
            }
        }
        if (show && turn % 5 == 0)
            show(fairness);
    }
    return fairness;
}

} // namespace beansnake
