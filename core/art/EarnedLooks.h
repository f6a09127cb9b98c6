#pragma once

#include "core/art/Theme.h"

#include <optional>

namespace beansnake {

struct EarnedLook
{
    SnakeColour colour;
    /// The total of stars that earns it.
    int stars;

    /// In the user's language.
    QString name() const { return Theme::nameOf(colour); }
};

inline constexpr std::array<EarnedLook, 5> earnedLooks{{{SnakeColour::Lagoon, 15},
                                                        {SnakeColour::Sweetheart, 40},
                                                        {SnakeColour::Zebra, 80},
                                                        {SnakeColour::StarryNight, 130},
                                                        {SnakeColour::Royal, 200}}};

/// 0 for a colour that everyone has.
constexpr int starsNeededFor(SnakeColour colour)
{
    const auto look = std::ranges::find(earnedLooks, colour, &EarnedLook::colour);
    return look == earnedLooks.end() ? 0 : look->stars;
}

/// The finest look that the second total of stars earns and the first did not.
constexpr std::optional<EarnedLook> lookEarnedBetween(int starsBefore, int starsAfter)
{
    std::optional<EarnedLook> finest;
    for (const EarnedLook &look : earnedLooks) {
        if (starsBefore < look.stars && look.stars <= starsAfter)
            finest = look;
    }
    return finest;
}

} // namespace beansnake
