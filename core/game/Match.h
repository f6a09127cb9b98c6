#pragma once

#include "core/game/Player.h"
#include "core/game/Replay.h"

namespace beansnake {

inline constexpr Range playerCountRange{2, maxSnakes};
inline constexpr int roundsToWin = 3;
/// Only draws without end could take a match this far.
inline constexpr int mostRounds = 99;

/// The starts that lie furthest apart in reading order, passed on by one snake each round so that
/// a better one favours nobody. Rounds count from 0.
Lineup lineupFor(int startCount, int snakeCount, int round);

/// A versus match so far, which is also its replay.
struct Match
{
    struct Round
    {
        Replay replay;
        /// Nothing for a draw.
        std::optional<int> winner;

        bool operator==(const Round &) const = default;
    };

    Level level;
    QList<Player> players;
    QList<Round> rounds;

    Lineup nextLineup() const;
    int roundsWon(int player) const;
    std::optional<int> winner() const;
    bool isOver() const { return winner() || rounds.size() >= mostRounds; }

    bool operator==(const Match &) const = default;
};

} // namespace beansnake
