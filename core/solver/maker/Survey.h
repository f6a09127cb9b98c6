#pragma once

#include "core/solver/maker/Deeds.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// What a visit to every position of a small level shows.
struct Survey
{
    /// A shortest one, or empty if there is none.
    Moves win;
    int fewestBeansLeft = 0;
    /// The use of every door, gate, box and pair of portals.
    DeedSet parts = 0;
    DeedSet inAnyGame = 0;
    DeedSet inThatWin = 0;
    DeedSet inEveryWin = 0;
};

enum class SurveyExtent : std::uint8_t { ToFirstWin, Whole };

/// Nothing if it cannot tell, as when the level has thousands of positions.
std::optional<Survey> surveyOf(const Level &level, SurveyExtent extent, Budget &budget);

} // namespace beansnake
