#pragma once

#include "core/game/Game.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// How each start of an arena does in rounds among normal rivals.
struct Fairness
{
    struct Record
    {
        int wins = 0;
        /// Those in which the start was taken, and someone won.
        int rounds = 0;
    };

    /// In reading order.
    QList<Cell> starts;
    /// For each start, in the order of the modes.
    QList<std::array<Record, modeTable.size()>> records;
    int rounds = 0;

    /// The starts to which chance would hardly give so many wins in some mode, or so few. One that
    /// wins everything makes all the others lose, so only the furthest out are named.
    QList<Cell> outliers() const;
};

/// Plays the modes in turn until the budget is spent, and shows how it stands now and then. The
/// level must be free of errors and pieces, and have several starts.
Fairness measureFairness(const Level &level, Budget &budget,
                         const std::function<void(const Fairness &)> &show = {});

} // namespace beansnake
