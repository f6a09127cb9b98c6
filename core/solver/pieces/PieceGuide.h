#pragma once

#include "core/solver/pieces/PieceBound.h"

namespace beansnake {

/// Tells a beam which positions look best. Where the bound covers every bean it is the best guess
/// there is; elsewhere the guide adds the way to the nearest bean and a tree through the rest.
class PieceGuide
{
public:
    PieceGuide(const PieceSpace &space, const Outline &outline, const PieceBound &bound,
               Budget &budget);

    /// Any bean is then worth more than any way, which wins sooner and takes more moves.
    void setGreedy(bool isGreedy) { m_isGreedy = isGreedy; }
    /// Lower is better. Nothing if it cannot win in fewer than that many more moves.
    std::optional<qint64> rank(const PieceSpace::Position &position, int moveLimit);

    /// It has none where the bound covers every bean, or the map is too large.
    bool hasDistances() const { return !m_distances.empty(); }
    const Outline::Distances &distancesTo(int bean) const { return m_distances[bean]; }

private:
    int distance(int bean, Cell from, int spot) const;
    int treeThrough(const QList<int> &beans);

    const PieceSpace &m_space;
    const Outline &m_outline;
    const PieceBound &m_bound;
    Budget &m_budget;
    bool m_isGreedy = false;
    /// To each bean; none on a map too large for them.
    std::vector<Outline::Distances> m_distances;
    std::vector<int> m_between;
    QHash<QList<int>, int> m_trees;
    QList<int> m_left;
};

} // namespace beansnake
