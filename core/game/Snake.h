#pragma once

#include "core/game/Mode.h"
#include "core/level/Arena.h"

#include <QContiguousCache>

namespace beansnake {

struct Segment
{
    Cell cell;
    /// The way that the head was moving when it came here.
    Direction entered = Direction::Right;
    /// It came here by biting the twin of the bean that lay here.
    bool isWarped = false;
};

/// What a pickup has given a snake.
struct Power
{
    Pickup kind = Pickup::Shield;
    /// In game time.
    qint64 untilMs = 0;
};

/// One snake and its tally. Segments are numbered by the move that made them, from 0 for the start
/// cell, so a segment keeps its number for as long as it lies on the board.
struct Snake
{
    /// Its place in the game's list.
    int index = 0;
    /// A ring buffer from the tail (first) to the head (last).
    QContiguousCache<Segment> body;
    int growthOwed = 0;
    int eaten = 0;
    int bonus = 0;
    int goldPoints = 0;
    Obstacle crashCause = Obstacle::None;
    /// What it ran into; past a solid edge this lies off the board.
    Cell crashCell;
    /// The step of its last crash, from 1, and the game time before it.
    int crashStep = 0;
    qint64 crashMs = 0;

    // These are for versus rounds.
    std::optional<Power> power;
    /// Where it will come back.
    std::optional<Segment> nest;
    /// The move that last added to its beans.
    int lastMeal = 0;
    int crashes = 0;
    /// The crashes of others that it was to blame for.
    int takedowns = 0;
    int outSteps = 0;

    bool isAlive() const { return crashCause == Obstacle::None; }
    bool has(Pickup kind) const { return power && power->kind == kind; }
    Cell head() const { return body.last().cell; }
    Cell tail() const { return body.first().cell; }
    Direction heading() const { return body.last().entered; }
    int length() const { return static_cast<int>(body.size()); }
    int fullLength() const { return length() + growthOwed; }
    int score() const;
    /// Head first.
    QList<Cell> cells() const;
    /// With head and tail changed over. The same numbers are in use, from the other end.
    Snake flipped() const;
};

} // namespace beansnake
