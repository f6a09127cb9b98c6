#include "core/game/Match.h"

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

Lineup Match::nextLineup() const
{
    return lineupFor(static_cast<int>(level.map.cellsWhere(isStart).size()),
                     static_cast<int>(players.size()), static_cast<int>(rounds.size()));
}

int Match::roundsWon(int player) const
{
    return static_cast<int>(std::ranges::count(rounds, std::optional(player), &Round::winner));
}

std::optional<int> Match::winner() const
{
    for (int player = 0; player < players.size(); ++player) {
        if (roundsWon(player) >= roundsToWin)
            return player;
    }
    return std::nullopt;
}

} // namespace beansnake
