#pragma once

#include "core/game/Game.h"
#include "core/game/Growth.h"

namespace beansnake {

/// A position as a graph, for the searches.
///
/// A *node* is a reachable cell, a *way* is a Direction as a number, and an *arc* is the head on a
/// node with a heading: node * 4 + way.
///
/// The searches follow the body by the time at which the head was on each node, which counts from
/// the tail's, 0. The full length of Growth.h depends only on the beans eaten.
struct BeanGraph
{
    static constexpr int none = -1;

    /// So do all the searches that take a BeanGraph. Its links are made once, and are followed
    /// backwards; bounds and proofs come from snakes shorter than the real one.
    static constexpr Assumptions reliesOn =
        Assumption::StepsCanBeWalkedBack | Assumption::ShorterIsFreer | Assumption::MapNeverChanges
        | Assumption::LastBeanWins;

    explicit BeanGraph(const Game &game);

    int nodeCount() const { return static_cast<int>(cells.size()); }
    int beanCount() const { return static_cast<int>(beans.size()); }
    int next(int node, int way) const { return links[node * 4 + way]; }
    int startTime() const { return static_cast<int>(body.size()) - 1; }
    int startArc() const { return body.back(); }
    int fullLength(int beansLeft) const
    {
        return startFullLength + growth * (beanCount() - beansLeft);
    }

    /// Calls it with each arc that can follow, bodies aside.
    template <typename Visit>
    void forEachStep(int arc, Visit visit) const
    {
        for (const int turn : {0, 1, 3}) {
            const int way = (arc + turn) % 4;
            if (const int node = next(arc / 4, way); node != none)
                visit(node * 4 + way);
        }
    }

    std::vector<Cell> cells;
    std::vector<int> links;
    /// The node of each bean, and the bean on each node.
    std::vector<int> beans;
    std::vector<int> beanAt;
    /// The arcs by which it was laid, from the tail to the head.
    std::vector<int> body;
    int startFullLength = 1;
    int growth = 0;
    /// For each arc: whether every walk from it ends in a dead end.
    std::vector<char> isDoomed;
    /// The doomed arcs, each after all that can follow it.
    std::vector<int> doomedArcs;
};

constexpr int reversed(int way)
{
    return (way + 2) % 4;
}

inline Direction directionOfArc(int arc)
{
    return allDirections[arc % 4];
}

/// The body along a path that can be taken back step by step.
class Trail
{
public:
    explicit Trail(const BeanGraph &graph);

    int time() const { return static_cast<int>(m_steps.size()) - 1; }
    int arc() const { return m_steps.back().arc; }
    int tailTime() const { return m_steps.back().tailTime; }
    /// When the head was last there; negative if never.
    int laidAt(int node) const { return m_laidAt[node]; }

    /// Whether the body will still be there that many steps from now, at that full length.
    bool blocks(int node, int steps, int fullLength) const
    {
        return m_laidAt[node] >= tailTime()
               && movesUntilFree(time() - m_laidAt[node], fullLength) > steps;
    }

    void push(int arc, int fullLength)
    {
        const int tailStep = tailLeaves(time() - tailTime() + 1, fullLength) ? 1 : 0;
        m_steps.push_back({arc, tailTime() + tailStep, m_laidAt[arc / 4]});
        m_laidAt[arc / 4] = time();
    }

    void pop()
    {
        m_laidAt[arc() / 4] = m_steps.back().laidBefore;
        m_steps.pop_back();
    }

    /// Since the puzzle's position.
    Moves moves() const;

private:
    struct Entry
    {
        int arc = 0;
        int tailTime = 0;
        int laidBefore = BeanGraph::none;
    };

    std::vector<Entry> m_steps;
    std::vector<int> m_laidAt;
    int m_startTime;
};

} // namespace beansnake
