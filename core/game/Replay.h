#pragma once

#include "core/game/Game.h"

namespace beansnake {

struct SpeedChange
{
    int afterSteps = 0;
    int speed = 0;

    bool operator==(const SpeedChange &) const = default;
};

/// Everything that happened in a game, so that it depends on no level file and no generator.
struct Replay
{
    Level level;
    /// For each step, one move a snake.
    Moves moves;
    QList<Cell> spawns;
    QList<SpeedChange> speeds;
    Lineup lineup;
    QString player;
    MatchRules rules;

    int snakeCount() const { return std::max(1, static_cast<int>(lineup.size())); }
    int steps() const { return static_cast<int>(moves.size() / snakeCount()); }

    bool operator==(const Replay &) const = default;
};

/// A spawn that the game needed and could not use.
struct BadSpawn
{
    int number = 0; ///< Counted from 1.
    /// Nothing if the spawns ran out.
    std::optional<Cell> cell;
};

/// Plays a replay to its end. Its level needs a start marker.
Expected<Game, BadSpawn> playReplay(const Replay &replay);

} // namespace beansnake
