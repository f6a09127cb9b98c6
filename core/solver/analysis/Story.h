#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// One deed in a game.
struct Beat
{
    enum class Kind : std::uint8_t {
        Eat,
        TakeKey,
        PushOntoPlate,
        PushIntoGate,
        PushAside,
        PassDoor,
        PassGate,
        /// With no box on a plate of that gate: the snake's own body holds it open.
        HoldAndPassGate,
        PassPortal,
        RideArrows,
        EnterBurrow,
    };

    Kind kind = Kind::Eat;
    /// Of the bean or the piece. For a push, where the box comes to rest.
    Cell cell;
    /// The moves that are made by its end.
    int moves = 0;
    /// For Eat: which bean, from 1.
    int number = 0;
};

/// What those moves do, with the walking left out. Pushes of one box in a row are one beat.
QList<Beat> storyOf(const Level &level, const Moves &moves);
/// Whether they do the same things in the same order, by whatever routes.
bool isSameWay(const QList<Beat> &one, const QList<Beat> &other);
/// In the user's language, such as "Push the box onto the plate".
QString describe(const Beat &beat);

} // namespace beansnake
