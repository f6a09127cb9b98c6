#pragma once

#include "core/solver/maker/Deeds.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// What a visit to every position of a small level shows.
struct Census
{
    /// A shortest one, or empty if there is none.
    Moves win;
    int fewestBeansLeft = 0;
    /// The use of every door, gate, box and pair of portals.
    DeedSet parts = 0;
    DeedSet inAnyGame = 0;
    DeedSet inThatWin = 0;
    DeedSet inEveryWin = 0;
    /// Near to the points of estimateDifficulty(), which take far longer to get.
    int points = 0;
};

/// Nothing if it cannot tell, as when the level has thousands of positions. At the first win it
/// asks whether to go on, and shows the best that may yet come out; that is the answer after a no.
std::optional<Census> censusOf(const Level &level, Budget &budget,
                               const std::function<bool(const Census &)> &goesOn);

} // namespace beansnake
