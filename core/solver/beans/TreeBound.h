#pragma once

#include "core/solver/beans/BeanSets.h"
#include "core/solver/beans/Distances.h"
#include "core/solver/beans/Guide.h"

namespace beansnake {

/// A lower bound on the moves still needed, after Held and Karp.
///
/// A route is a leg from the head to some bean and then a path through the rest, which is a
/// spanning tree. So it is at least the shortest leg plus the lightest tree. In a route every bean
/// also has two legs (the last one's second is free) and no side of a bean has more than one. Tolls
/// on beans and sides, which a real route gets refunded in full, push the tree towards that shape.
/// Any tolls give a true bound; tune() looks for those that give the highest.
class TreeBound final : public Guide
{
public:
    TreeBound(const BeanGraph &graph, const Distances &distances, const BeanSets &sets,
              Budget &budget);

    /// Takes the length of the best win so far, if any, as a target.
    void tune(std::optional<int> shortestWin);
    qint64 estimate(int arc, int set) override;
    static int toMoves(qint64 estimate);
    int movesAtLeast(int arc, int set)
    {
        return m_sets.count(set) == 0 ? 0 : toMoves(estimate(arc, set));
    }

private:
    struct Link
    {
        int cost = 0;
        int port = 0;
        int otherPort = 0;
    };

    int tollAt(int port) const
    {
        return m_beanTolls[port / m_distances.sides()] + m_sideTolls[port];
    }
    Link cheapestLeg(int place, int bean) const;
    void priceLinks();
    /// Tree, last leg and refunds. It reports each link that it uses.
    template <typename Use>
    qint64 restOf(int set, Use use);
    /// The bound at the start, and the legs at each bean and side.
    qint64 weigh(std::vector<int> &beanLegs, std::vector<int> &sideLegs);

    const BeanGraph &m_graph;
    const Distances &m_distances;
    const BeanSets &m_sets;
    Budget &m_budget;
    std::vector<int> m_beanTolls;
    std::vector<int> m_sideTolls;
    /// The cheapest between each two beans.
    std::vector<Link> m_links;
    std::vector<int> m_linkCosts;
    /// For each place, once asked for, where its row of leg costs begins.
    std::vector<int> m_rowOf;
    std::vector<int> m_legCosts;
    std::vector<qint64> m_restOf;
    std::vector<std::array<int, 3>> m_outside;
};

} // namespace beansnake
