#pragma once

#include "core/game/Move.h"
#include "core/game/Snake.h"

#include <QVarLengthArray>

namespace beansnake {

inline constexpr int maxSnakes = 4;

/// One thing that happened in a step.
struct GameEvent
{
    enum class Kind : std::uint8_t {
        Ate,
        TookGold,
        TookKey,
        PushedBox,
        PassedPortal,
        Crashed,
        Won,
        DoorOpened,
        PlatePressed,
        GateOpened,
        GateShut,
        BurrowOpened,
        Warped,
        Flipped,
        BeanFled,
        /// A bean was eaten in the dark.
        Glowed,
        TookPickup,
        Bit,
        /// A snake stayed where it was instead of crashing.
        HeldUp,
        CameBack,
        /// The walls are about to close in, and then do.
        Warned,
        Closed,
        // From here on, a BeanSource chose the cell.
        BeanAppeared,
        WallGrew,
        GoldAppeared,
        PickupAppeared,
        NestAppeared,
    };

    Kind kind = Kind::Ate;
    /// Of the thing that it happened to. For a crash or a win, of the head.
    Cell cell;
    int snake = 0;
    int points = 0;
    /// Where the thing was, if it has jumped.
    Cell from;
    /// The snake that was bitten, or is to blame for the crash.
    std::optional<int> other;

    bool isSpawn() const { return kind >= Kind::BeanAppeared; }
};

/// How one snake moved in a step.
struct SnakeStep : Move
{
    /// It crashed in an earlier step.
    bool wasOut = false;
    /// The segment that the tail left, unless the snake grew or crashed.
    std::optional<Segment> vacated;
    /// The bean that it bit, if it came out of that bean's twin.
    std::optional<Cell> bitten;
    /// It stays where it is instead of crashing.
    bool isHeld = false;
    bool metHeadOn = false;
    /// The other snake that is to blame for its crash.
    std::optional<int> culprit;

    bool moved() const { return !wasOut && !isHeld && !crashed(); }
};

struct Step
{
    /// Empty if the game was already over.
    QVarLengthArray<SnakeStep, maxSnakes> snakes;
    QVarLengthArray<GameEvent, 4> events;
    /// Every cell that looks different now, snakes aside, and perhaps a few more.
    QList<Cell> changed;
    /// The speed at which the step was taken.
    int speed = 0;

    bool has(GameEvent::Kind kind) const
    {
        return std::ranges::count(events, kind, &GameEvent::kind) > 0;
    }
    /// The head is not where the eye was following it.
    bool hasHeadJumped() const
    {
        return has(GameEvent::Kind::Warped) || has(GameEvent::Kind::Flipped);
    }

    /// For an event that also changes its cell.
    void add(const GameEvent &event)
    {
        events.append(event);
        changed.append(event.cell);
    }
};

} // namespace beansnake
