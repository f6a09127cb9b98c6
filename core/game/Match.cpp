#include "core/game/Match.h"

#include "core/game/Playback.h"

namespace beansnake {

Lineup lineupFor(int startCount, int snakeCount, int round)
{
    Q_ASSERT(playerCountRange.contains(snakeCount) && snakeCount <= startCount);
    Lineup lineup;
    for (int snake = 0; snake < snakeCount; ++snake) {
        const int seat = (snake + round) % snakeCount;
        lineup.append(qRound(seat * (startCount - 1.0) / (snakeCount - 1)));
    }
    return lineup;
}

Level asArena(Level level, std::optional<int> speed)
{
    // Snakes that move at once need a clock.
    level.speed = speed.value_or(level.speed == stepByStep ? Level().speed : level.speed);
    level.solution.clear();
    level.unknownKeys.clear();
    return level;
}

Match::Round Match::Round::of(Replay replay, const Game &game)
{
    Round round{std::move(replay), game.winner()};
    const QList<int> places = game.places();
    for (const Snake &snake : game.snakes()) {
        const int place = places[snake.index];
        const auto behind = std::ranges::count_if(places, [=](int other) { return other > place; });
        round.tallies.append({place, static_cast<int>(behind), round.winner == snake.index ? 1 : 0,
                              snake.eaten, snake.takedowns, snake.crashes});
    }
    return round;
}

Lineup Match::lineupOf(qsizetype round) const
{
    return lineupFor(static_cast<int>(arenaOf(round).map.cellsWhere(isStart).size()),
                     static_cast<int>(players.size()), static_cast<int>(round));
}

int Match::roundsWon(int player) const
{
    return static_cast<int>(std::ranges::count(rounds, std::optional(player), &Round::winner));
}

QList<Tally> Match::totals() const
{
    QList<Tally> totals(players.size());
    for (const Round &round : rounds) {
        for (qsizetype player = 0; player < round.tallies.size(); ++player) {
            for (const auto figure : {&Tally::points, &Tally::roundsWon, &Tally::eaten,
                                      &Tally::takedowns, &Tally::crashes})
                totals[player].*figure += round.tallies[player].*figure;
        }
    }
    const auto rank = [](const Tally &tally) {
        return std::tuple(tally.points, tally.roundsWon, tally.eaten);
    };
    for (Tally &own : totals)
        own.place += static_cast<int>(std::ranges::count_if(
            totals, [&](const Tally &other) { return rank(other) > rank(own); }));
    return totals;
}

std::optional<int> Match::winner() const
{
    const QList<Tally> all = length && isOver() ? totals() : QList<Tally>();
    const bool hasLeader = std::ranges::count(all, 1, &Tally::place) == 1;
    for (int player = 0; player < players.size(); ++player) {
        if (length ? hasLeader && all[player].place == 1 : roundsWon(player) >= roundsToWin)
            return player;
    }
    return std::nullopt;
}

bool Match::isOver() const
{
    return length ? rounds.size() >= *length : winner() || rounds.size() >= mostRounds;
}

Match::Moment Match::decidingMoment() const
{
    const QList<Tally> all = totals();
    const auto leader = std::ranges::find(all, 1, &Tally::place) - all.begin();
    const auto best = std::ranges::min_element(
        rounds.crbegin(), rounds.crend(), {},
        [leader](const Round &round) { return round.tallies[leader].place; });
    const Replay &replay = best->replay;
    Moment moment{static_cast<int>(rounds.crend() - best) - 1, replay.steps()};
    Playback playback(replay);
    Game game = playback.gameAfter(0);
    // Leaving a tie behind is a gain too.
    const auto notBehind = [&] {
        const QList<int> places = game.places();
        return std::ranges::count_if(places, [&](int other) { return other <= places[leader]; });
    };
    for (qsizetype step = 0; step < replay.steps(); ++step) {
        const auto before = notBehind();
        const int takedowns = game.snakes()[leader].takedowns;
        const qsizetype count = replay.snakeCount();
        game.step(std::span(replay.moves.constData() + step * count, count), playback);
        if (notBehind() < before || game.snakes()[leader].takedowns > takedowns)
            moment.step = game.steps();
    }
    return moment;
}

} // namespace beansnake
