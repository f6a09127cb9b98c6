#pragma once

#include "core/solver/beans/TreeBound.h"
#include "core/solver/search/Findings.h"
#include "core/solver/search/FlatTable.h"

namespace beansnake {

/// Proves how few moves a win can have, by iterative deepening that learns from its failures.
///
/// Between two beans there are many equally short paths. Each leaves another body, so a table of
/// whole states would never recognise one. Instead, a failed search notes which parts of the body
/// were actually in its way. The *lesson* "from this arc, with these beans left, a win takes at
/// least N moves if these cells are covered and no older than this" then holds for every body
/// that fits it, and most lessons in an open field name no cell at all.
class ShortestSearch
{
public:
    static constexpr int never = Findings::never;

    ShortestSearch(const BeanGraph &graph, BeanSets &sets, TreeBound &bound, Budget &budget);

    /// No win is shorter. From "never" up there is none at all.
    int lowerBound() const { return m_lowerBound; }
    /// Raises the bound until it reaches the limit, or finds a shortest win, or the budget ends.
    /// It can be called again, and then soon gets back to where it was.
    std::optional<Moves> deepen(int moveLimit);

private:
    struct Blocker
    {
        int node = 0;
        /// On the stack, the earliest time at which it may have been laid. In a lesson, its
        /// greatest age.
        int time = 0;
    };

    struct Lesson
    {
        int moves = 0;
        int firstBlocker = 0;
        int blockerCount = 0;
        int older = BeanGraph::none;
    };

    struct Knowledge
    {
        int arc = BeanGraph::none;
        int set = 0;
        /// Whatever the body.
        int moves = 0;
        int newestLesson = BeanGraph::none;

        bool isEmpty() const { return arc == BeanGraph::none; }
        std::uint64_t hash() const { return (static_cast<std::uint64_t>(set) << 18U) + arc; }
        bool sameKey(const Knowledge &other) const { return arc == other.arc && set == other.set; }
    };

    /// Unless it wins or stops, it returns a bound above the moves allowed, and leaves the blockers
    /// that the bound rests on at the top of the stack.
    int visit(int set, int allowed);
    std::optional<int> recall(int lesson, int allowed);
    void tidyBlockers(std::size_t first);
    void learn(int set, int moves, std::size_t firstBlocker);
    bool isJunction(int arc) const;

    const BeanGraph &m_graph;
    BeanSets &m_sets;
    TreeBound &m_bound;
    Budget &m_budget;
    Trail m_trail;
    int m_lowerBound;
    bool m_hasStopped = false;
    std::optional<Moves> m_win;
    std::vector<Blocker> m_stack;
    std::vector<std::size_t> m_stackSlots;
    FlatTable<Knowledge> m_knowledge;
    std::vector<Lesson> m_lessons;
    std::vector<Blocker> m_lessonBlockers;
};

} // namespace beansnake
