#pragma once

#include "core/solver/round/EdgeChoices.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// Loops that together pass through every node once, and keep to the choices. That is a matching
/// between dark and light nodes, so it is quick to find and to mend, and a round is one such loop.
/// Odd edges count only once they are chosen.
class LoopCover
{
public:
    LoopCover(const CellGraph &graph, const EdgeChoices &choices);

    /// Makes it as whole as it can be, and returns how many ends stay loose. It stops at the first
    /// unless it is to be thorough.
    int mend(Budget &budget, bool isThorough = false);
    /// After mend() has left loose ends: nodes of one colour that have too few neighbours.
    std::vector<int> crowdedNodes();
    /// After a thorough mend(): moves the loose ends to nodes that have free odd edges for them.
    /// Returns false if not all can be, and there is then no cover.
    bool moveLooseEndsToOddEdges(Budget &budget);
    bool isLoose(int node) const { return m_degree[node] < 2; }
    /// Of a whole cover: free edges that every cover takes, or that none does.
    std::vector<std::pair<int, EdgeChoices::State>> certainEdges() const;
    /// Of a whole cover: joins loops that run side by side, and returns how many are left.
    int joinLoops();

    bool takes(int edge) const { return m_isTaken[edge] != 0; }
    /// After joinLoops(): one node that stands for that node's loop.
    int loopOf(int node);
    /// The nodes of the loop, in order.
    std::vector<int> loopThrough(int node) const;

private:
    void flip(int edge);
    /// Whether a path that takes and leaves edges in turn, from a node of that colour, can go on
    /// so.
    bool alternates(int node, CellGraph::Link link, bool fromDark) const;
    bool augmentFrom(int start);
    template <typename Test>
    bool flipPath(int start, Test isEnd);

    const CellGraph &m_graph;
    const EdgeChoices &m_choices;
    std::vector<char> m_isTaken;
    std::vector<int> m_degree;
    std::vector<int> m_loop;
    std::vector<int> m_seenAt;
    std::vector<CellGraph::Link> m_cameBy;
    std::vector<int> m_reached;
    int m_searches = 0;
};

} // namespace beansnake
