#pragma once

namespace beansnake {

inline constexpr int mostStars = 3;

/// The most moves that earn two or three stars.
constexpr int movesForStars(int stars, int par)
{
    return par * (stars == mostStars ? 115 : 150) / 100;
}

/// The stars for a win. Without a count of moves or a par, a win earns one.
constexpr int starsFor(int moves, int par)
{
    if (moves == 0 || moves > movesForStars(2, par))
        return 1;
    return moves > movesForStars(mostStars, par) ? 2 : mostStars;
}

} // namespace beansnake
