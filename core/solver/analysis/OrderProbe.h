#pragma once

#include "core/solver/pieces/PieceBound.h"

namespace beansnake {

/// Looks for a win that takes one bean or key without having taken another first.
///
/// It searches best first, with the other one barred until then. A first pass follows the real
/// snake, but takes positions that are much alike for one, which finds most wins quickly. The later
/// ones follow a snake that forgets most of its body, and so can do all that the real one can (see
/// PieceSpace): if it finds no win there is none, and if its win is no real one it remembers more.
class OrderProbe
{
public:
    OrderProbe(const Level &level, Budget &budget);
    Q_DISABLE_COPY_MOVE(OrderProbe)
    ~OrderProbe() = default;

    /// Empty moves if it is proved that there is none, and nothing if that effort does not tell.
    /// With no cell to bar, any win that takes the first will do.
    std::optional<Moves> find(Cell first, std::optional<Cell> barred, qint64 effort);

private:
    struct Goal
    {
        Cell first;
        std::optional<Cell> barred;
        const Outline::Distances &toFirst;
    };

    std::optional<Moves> pass(const Goal &goal, int memory, bool keepsBody);

    NoBeans m_none;
    Game m_start;
    PieceSpace m_space;
    Budget &m_budget;
    std::optional<Outline> m_outline;
    std::optional<PieceBound> m_bound;
};

} // namespace beansnake
