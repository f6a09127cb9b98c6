#pragma once

#include "core/solver/analysis/Variants.h"

namespace beansnake {

/// What to tell a player of a level that has no hint of its own.
enum class Nudge : std::uint8_t {
    Box,
    BodyOnPlate,
    BeanMustWait,
    Portals,
    Door,
    Arrows,
    Order,
    ThinkBack
};

/// From its needed pieces and forced orders. The win is any of the level's own, or empty.
Nudge findNudge(const Level &level, const Moves &win, Budget &budget);
/// In the user's language.
QString describe(Nudge nudge);

} // namespace beansnake
