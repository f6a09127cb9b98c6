#pragma once

#include <QEvent>

#include <cstdint>

namespace beansnake {

/// The first four are in the order of Direction. The letters are those of an Xbox pad.
enum class PadInput : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    A,
    B,
    X,
    Y,
    Select,
    Start,
    LeftShoulder,
    RightShoulder,
    Unplugged
};

constexpr bool isDirection(PadInput input)
{
    return input <= PadInput::Left;
}

/// What is printed on a pad's buttons.
enum class PadLabels : std::uint8_t { Xbox, PlayStation, Nintendo };

/// It is offered to the widget with the focus and then to its parents, until one accepts it.
struct PadEvent : QEvent
{
    static constexpr auto kind = static_cast<Type>(User + 1);

    PadEvent(int number, PadInput what, bool repeats)
        : QEvent(kind)
        , pad(number)
        , input(what)
        , isRepeat(repeats)
    {
        ignore();
    }

    /// From 0. A pad keeps its number for as long as it is plugged in.
    int pad;
    PadInput input;
    /// The direction is being held.
    bool isRepeat;
};

} // namespace beansnake
