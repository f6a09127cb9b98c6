#pragma once

#include <algorithm>

namespace beansnake {

// The rule for the tail and growth. A snake's *full length* is its length plus the growth that it
// is owed. It gains a segment with each move until it has that length, and from then on its tail
// follows its head. A bean adds to the full length in the very move that eats it.

constexpr int lengthAfter(int length, int fullLength, int moves = 1)
{
    return std::min(length + moves, fullLength);
}

/// In the next move, so that a head may take its place.
constexpr bool tailLeaves(int length, int fullLength)
{
    return lengthAfter(length, fullLength) == length;
}

/// After how many moves a head may be where the segment of that age is, unless the snake eats. The
/// head's own age is 0.
constexpr int movesUntilFree(int age, int fullLength)
{
    return fullLength - age;
}

/// The earliest move whose segment can still be there after that move.
constexpr int oldestAfter(int move, int fullLength)
{
    return move - movesUntilFree(0, fullLength) + 1;
}

} // namespace beansnake
