#include "core/solver/search/CellGraph.h"

namespace beansnake {

CellGraph::CellGraph(const Arena &arena)
    : cells(arena.openCells())
    , nodeAt(arena.map().size(), none)
    , links(cells.size())
    , isDark(cells.size())
{
    Q_ASSERT(holdOn(arena.map(), reliesOn));
    for (int node = 0; node < nodeCount(); ++node)
        nodeAt.set(cells[node], node);
    for (int node = 0; node < nodeCount(); ++node) {
        for (const Direction way : allDirections) {
            const Passage passage = arena.passage(cells[node], way);
            const int other = passage.obstacle == Obstacle::None ? nodeAt.at(passage.to) : none;
            if (other <= node || edgeBetween(node, other) != none)
                continue;
            links[node].append({other, edgeCount()});
            links[other].append({node, edgeCount()});
            ends.push_back({node, other});
        }
    }

    const auto findOddEdges = [this] {
        oddEdges.clear();
        for (int edge = 0; edge < edgeCount(); ++edge) {
            if (isOdd(edge))
                oddEdges.push_back(edge);
        }
    };
    const DepthFirst forest(*this, [](int, Link) { return true; });
    for (const int node : forest.entered)
        isDark[node] =
            static_cast<char>(forest.parent[node] == none || isDark[forest.parent[node]] == 0);
    findOddEdges();
    if (oddEdges.empty())
        return;
    for (int node = 0; node < nodeCount(); ++node)
        isDark[node] = static_cast<char>((cells[node].x() + cells[node].y()) % 2);
    findOddEdges();
}

int CellGraph::edgeBetween(int node, int other) const
{
    const auto link = std::ranges::find(links[node], other, &Link::node);
    return link == links[node].end() ? none : link->edge;
}

QList<Cell> CellGraph::cellsOf(const std::vector<int> &nodes) const
{
    QList<Cell> found;
    for (const int node : nodes)
        found.append(cells[node]);
    return found;
}

std::vector<Pocket> findPockets(const CellGraph &graph, const DepthFirst &forest,
                                const std::function<bool(int edge)> &isPassable)
{
    // The earliest node that each branch has an edge to, and the size of the branch.
    std::vector<int> earliest = forest.rank;
    std::vector<int> sizes(graph.nodeCount(), 1);
    std::vector<Pocket> pockets;
    for (const int node : forest.finished) {
        for (const CellGraph::Link link : graph.links[node]) {
            if (isPassable(link.edge))
                earliest[node] = std::min(earliest[node], forest.rank[link.node]);
        }
        const int parent = forest.parent[node];
        const bool isCutOff = parent == CellGraph::none ? forest.rank[node] != 0
                                                        : earliest[node] >= forest.rank[parent];
        if (isCutOff && sizes[node] < graph.nodeCount() - (parent == CellGraph::none ? 0 : 1))
            pockets.push_back(
                {parent, std::span(forest.entered).subspan(forest.rank[node], sizes[node])});
        if (parent != CellGraph::none) {
            earliest[parent] = std::min(earliest[parent], earliest[node]);
            sizes[parent] += sizes[node];
        }
    }
    return pockets;
}

} // namespace beansnake
