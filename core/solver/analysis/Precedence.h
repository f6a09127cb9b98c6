#pragma once

#include "core/solver/analysis/Variants.h"

namespace beansnake {

/// Of two beans or keys: no win takes the second without having taken the first.
struct Precedence
{
    /// What a snake of another length could do about it.
    enum class Cause : std::uint8_t { Other, TooLong, TooShort };

    Cell first;
    Cell second;
    Cause cause = Cause::Other;
};

/// Every such pair that is proved, less those whose second no win takes. It shows them whenever
/// there is another. The win is any of the level's own.
Found<Precedence> findPrecedences(const Level &level, const Moves &win, Budget &budget,
                                  const std::function<void(const QList<Precedence> &)> &show = {});
/// Without those that follow from two others.
QList<Precedence> directOnes(const QList<Precedence> &all);
/// TooLong if a snake that does not grow could take them the other way round, and TooShort if one
/// that starts fully grown could.
Precedence::Cause findCause(const Level &level, const Precedence &pair, Budget &budget);

} // namespace beansnake
