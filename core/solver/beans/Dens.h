#pragma once

#include "core/solver/beans/BeanGraph.h"

namespace beansnake {

/// A *den* is a part of the map that holds beans and has one way in. To come out again the snake
/// must draw its whole body in first, so dens have to be emptied while it is short, all but the one
/// in which it ends.
class Dens
{
public:
    struct Den
    {
        int door = 0;
        /// Its nodes' ranks follow one another.
        int firstRank = 0;
        int size = 0;
        std::vector<int> beans;

        bool holds(const Den &other) const
        {
            return other.firstRank >= firstRank && other.firstRank + other.size <= firstRank + size;
        }
    };

    Dens(const BeanGraph &graph, const Arena &arena);

    /// The smallest first. Those that hold some of the body, or that it can never fill, are left
    /// out.
    const std::vector<Den> &all() const { return m_dens; }
    bool isInside(int node, const Den &den) const
    {
        return m_ranks[node] >= den.firstRank && m_ranks[node] < den.firstRank + den.size;
    }
    /// The innermost dens in which the snake could end, having got out of all those apart from it.
    std::vector<const Den *> possibleLast() const;
    /// The nodes of the beans among which a win must end, as in a dead end. Empty if there is a
    /// choice.
    std::vector<int> lastBeans() const;
    bool ruleOutAWin() const { return !m_dens.empty() && possibleLast().empty(); }
    QList<Cell> doors() const;

private:
    bool canLeaveAll(std::vector<const Den *> dens) const;

    const BeanGraph &m_graph;
    std::vector<int> m_ranks;
    std::vector<Den> m_dens;
    std::vector<int> m_beansInDeadEnds;
};

} // namespace beansnake
