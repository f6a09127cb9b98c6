#pragma once

#include "core/game/Game.h"
#include "core/game/Playback.h"

namespace beansnake {

/// A solo replay that has been played through, and how it ended.
struct Run
{
    /// Without whatever the replay had after its end.
    Playback playback;
    Game end;
    SpawnPlan placed;

    /// Its level needs a start marker.
    static Expected<Run, BadSpawn> of(const Replay &replay);

    const Replay &replay() const { return playback.replay(); }
    /// It stops in the middle of a puzzle, from where someone else can go on.
    bool isPosition() const
    {
        return end.level().isPuzzle() && end.state() == GameState::Playing && end.moves() > 0;
    }
};

bool goesByPoints(const Rules &rules);

/// By how much one game of a level is better than another. It is negative if it is worse.
struct Margin
{
    /// Finish: only one of them was won.
    enum class Unit : std::uint8_t { Points, MoveCount, Milliseconds, Beans, Finish };

    Unit unit = Unit::Points;
    qint64 amount = 0;
};

/// Classic games go by score. Sprints and eat-all games go by time, or step by step by moves, if
/// both are won, and otherwise by how far they got.
Margin marginOver(const Game &game, const Game &other);

} // namespace beansnake
