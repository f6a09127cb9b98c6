#pragma once

#include "core/solver/pieces/PieceGuide.h"

namespace beansnake {

/// How many moves a win takes at least, or Findings::never if there is none: the outline's shortest
/// tour of some of the beans, with the switches that it turns on along the way.
///
/// Its table has a row only for where a bean is eaten and not for every spot, so it covers two or
/// three times as many beans as PieceBound does, but it speaks only of the start. It begins with
/// one bean, and adds the one that lies furthest off the tour until the table or the budget is
/// full. The head may leave a bean in any direction. The guide must have distances.
int boundByTour(const PieceSpace &space, const Outline &outline, const PieceGuide &guide,
                Budget &budget);

} // namespace beansnake
