#pragma once

#include "core/solver/beans/BeanSets.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// Proves that there is no win by visiting every state, which deepening cannot do where the snake
/// can circle for ever.
///
/// It first pretends that the snake never gets longer than a few cells. A shorter snake can do all
/// that a longer one can and has far fewer states, so if it cannot win, neither can the real one.
/// Each time the short snake does win, it is allowed to grow longer.
class Exhaustion
{
public:
    struct Finding
    {
        bool isUnwinnable = false;
        /// A win for a shortened snake, which may be one for the real snake too.
        Moves candidate;
    };

    Exhaustion(const BeanGraph &graph, BeanSets &sets, Budget &budget)
        : m_graph(graph)
        , m_sets(sets)
        , m_budget(budget)
    {
    }

    /// Goes on from the length that it had reached.
    Finding search();

private:
    /// Nothing if the budget or the memory ran out.
    std::optional<Finding> searchWithin(int longest);

    const BeanGraph &m_graph;
    BeanSets &m_sets;
    Budget &m_budget;
    int m_longest = 2;
};

} // namespace beansnake
