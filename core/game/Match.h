#pragma once

#include "core/game/Player.h"
#include "core/game/Replay.h"

namespace beansnake {

inline constexpr Range playerCountRange{2, maxSnakes};
inline constexpr Range matchLengthRange{1, 10'000};
/// Of a match without a length.
inline constexpr int roundsToWin = 3;
/// Only draws without end could take such a match this far.
inline constexpr int mostRounds = 99;

/// The starts that lie furthest apart in reading order, passed on by one snake each round so that
/// a better one favours nobody. Rounds count from 0.
Lineup lineupFor(int startCount, int snakeCount, int round);

/// The level as a match plays it, at its own speed unless another is given.
Level asArena(Level level, std::optional<int> speed = {});

/// How a player did in a round, or in all of them.
struct Tally
{
    int place = 1;
    /// One for each snake with a worse place in a round.
    int points = 0;
    int roundsWon = 0;
    int eaten = 0;
    int takedowns = 0;
    int crashes = 0;

    bool operator==(const Tally &) const = default;
};

/// A versus match so far, which is also its replay.
struct Match
{
    struct Round
    {
        Replay replay;
        /// Nothing for a draw.
        std::optional<int> winner;
        QList<Tally> tallies;

        /// The game is the one that the replay leads to.
        static Round of(Replay replay, const Game &game);
        bool operator==(const Round &) const = default;
    };

    struct Moment
    {
        int round = 0;
        int step = 0;
    };

    /// They are played in turn.
    QList<Level> arenas;
    QList<Player> players;
    MatchRules rules;
    /// In rounds, after which the points decide. Without one, the first to win three takes it.
    std::optional<int> length;
    QList<Round> rounds;

    const Level &arenaOf(qsizetype round) const { return arenas[round % arenas.size()]; }
    Lineup lineupOf(qsizetype round) const;
    int roundsWon(int player) const;
    /// Over all rounds so far. Rounds won, and then beans, part those with as many points.
    QList<Tally> totals() const;
    std::optional<int> winner() const;
    bool isOver() const;
    /// When the leader last gained a place or got someone, in the last of its best rounds. There
    /// must be a round.
    Moment decidingMoment() const;

    bool operator==(const Match &) const = default;
};

} // namespace beansnake
