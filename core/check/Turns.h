#pragma once

#include "core/level/Arena.h"

namespace beansnake {

/// Whether the player has to press a key for that move. An arrow turns the snake without one.
inline bool needsAKey(const Arena &arena, Cell head, Direction heading, Direction move)
{
    return move != heading && !isArrow(arena.map().at(head));
}

/// How long a move takes once that many beans are eaten.
int moveMsAfter(const Level &level, int eaten);

/// Every win has two turns that come within that time, on the way to any of those cells.
struct Hurry
{
    int ms = 0;
    QList<Cell> goals;
};

/// For a timed eat-all level: the closest turns that its map forces, if under that many ms.
///
/// It floods the map with a bare head that has to go straight for some moves after each turn, with
/// all doors, gates and boxes gone. A bean or burrow which that head cannot reach takes closer
/// turns in the real game too. It misses those that the body forces, or the way on from a bean.
std::optional<Hurry> findHurry(const Level &level, const Arena &arena, int underMs);

} // namespace beansnake
