#pragma once

#include "core/solver/maker/Deeds.h"
#include "core/solver/maker/Recipe.h"

namespace beansnake {

/// The idea of a generated puzzle.
struct Trick
{
    /// In English; translatedLevelText() knows both.
    const char *title;
    const char *hint;
    /// The characters of the pieces that it takes. A portal stands for its pair.
    const char *kit;
    /// A puzzle has the trick if every win does all of these.
    DeedSet deeds;

    /// A small puzzle with the trick, to grow one from if the search is slow to come upon it.
    struct Sample
    {
        /// Parted by spaces, and without the outer wall.
        const char *rows;
        int length;
        int growth;
    } sample;
};

/// No seven days in a row have one twice, and neither have two seeds in a row.
const Trick &trickFor(const Recipe &recipe);

} // namespace beansnake
