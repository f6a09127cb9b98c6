#pragma once

#include "core/pilot/fill/Situation.h"
#include "core/solver/round/RoundSearch.h"

namespace beansnake {

/// Plays on a map that has a round, and cannot lose once it is on one.
///
/// The body always lies in the order of a round, on which the snake is safe until it has filled the
/// board. It takes a shorter way to a bean if another round holds the body as it will lie
/// afterwards. A snake that is never owed growth can always follow its own tail, so it may also
/// skip parts of the round.
class RoundPilot
{
public:
    RoundPilot(const Arena &arena, const FloorGraph &floor);

    /// False once it is known that the map has none, or that none can be found.
    bool isOfUse() const { return m_isOfUse; }
    /// A path with no bean before its end. It is empty if no round holds the snake, or after being
    /// told to stop.
    Nodes plan(const Situation &whole, Random &random, const std::function<bool()> &shouldStop);

private:
    struct Round
    {
        Nodes nodes;
        /// For each node of the floor.
        std::vector<int> places;

        int stepsBetween(int from, int to) const
        {
            return static_cast<int>((places[to] - places[from] + nodes.size()) % nodes.size());
        }
        int after(int node, int steps) const
        {
            return nodes[(places[node] + steps) % nodes.size()];
        }
    };

    bool holds(const Round &round, const Situation &situation) const;
    std::optional<Round> roundFor(const Situation &situation, qint64 effort,
                                  const std::function<bool()> &shouldStop);
    /// At random among the shortest.
    Nodes directPath(const Situation &situation, Random &random) const;
    /// To the next bean on it.
    Nodes pathAlong(const Round &round, const Situation &situation) const;
    int openNode(int node) const { return m_openNodes[node]; }
    /// As nodes of the graph: the part of the body that has left the dead end where it began.
    std::vector<int> openBody(const Situation &situation) const;

    const FloorGraph &m_floor;
    CellGraph m_graph;
    RoundSearch m_search;
    std::vector<int> m_openNodes;
    std::optional<Round> m_round;
    bool m_isOfUse = true;
    bool m_hasFoundOne = false;
};

} // namespace beansnake
