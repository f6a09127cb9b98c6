#pragma once

#include "core/solver/pieces/Outline.h"

namespace beansnake {

/// How many moves a position needs at least: what the outline takes to eat as many of the beans as
/// a table has room for. No move lowers it by more than one.
class PieceBound
{
public:
    /// It is of no use if the budget runs out.
    PieceBound(const PieceSpace &space, const Outline &outline, qint64 mostEntries, Budget &budget);

    bool coversAllBeans() const { return m_coversAllBeans; }
    /// Findings::never if there is no win.
    int of(const PieceSpace::Position &position) const;

private:
    const Outline &m_outline;
    QList<int> m_beans;
    bool m_coversAllBeans = false;
    Outline::Distances m_distances;
};

} // namespace beansnake
