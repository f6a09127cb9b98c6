#pragma once

#include "core/level/Arena.h"

#include <QVarLengthArray>

#include <functional>
#include <span>

namespace beansnake {

/// The open cells as nodes, and the steps between them as edges.
struct CellGraph
{
    static constexpr int none = -1;
    /// A step is the same edge both ways.
    static constexpr Assumptions reliesOn =
        Assumption::StepsCanBeWalkedBack | Assumption::MapNeverChanges;

    struct Link
    {
        int node = none;
        int edge = none;
    };

    explicit CellGraph(const Arena &arena);

    int nodeCount() const { return static_cast<int>(cells.size()); }
    int edgeCount() const { return static_cast<int>(ends.size()); }
    int edgeBetween(int node, int other) const;
    /// It joins two nodes of one colour, through a portal or round an odd side.
    bool isOdd(int edge) const { return isDark[ends[edge][0]] == isDark[ends[edge][1]]; }
    QList<Cell> cellsOf(const std::vector<int> &nodes) const;

    QList<Cell> cells;
    Grid<int> nodeAt;
    std::vector<QVarLengthArray<Link, 4>> links;
    std::vector<std::array<int, 2>> ends;
    /// As on a chessboard, but so that no edge is odd if that is possible.
    std::vector<char> isDark;
    std::vector<int> oddEdges;
};

/// A depth-first forest over the links that pass a test.
struct DepthFirst
{
    template <typename Test>
    DepthFirst(const CellGraph &graph, Test isPassable, int firstRoot = 0)
        : rank(graph.nodeCount(), CellGraph::none)
        , parent(rank)
    {
        std::vector<std::pair<int, int>> stack;
        const auto enter = [&](int node, int from) {
            rank[node] = static_cast<int>(entered.size());
            parent[node] = from;
            entered.push_back(node);
            stack.emplace_back(node, 0);
        };
        for (int index = 0; index < graph.nodeCount(); ++index) {
            const int root = (firstRoot + index) % graph.nodeCount();
            if (rank[root] == CellGraph::none)
                enter(root, CellGraph::none);
            while (!stack.empty()) {
                const auto [node, tried] = stack.back();
                if (stack.back().second++ == graph.links[node].size()) {
                    finished.push_back(node);
                    stack.pop_back();
                } else if (const CellGraph::Link link = graph.links[node][tried];
                           rank[link.node] == CellGraph::none && isPassable(node, link)) {
                    enter(link.node, node);
                }
            }
        }
    }

    std::vector<int> entered;
    std::vector<int> finished;
    /// Each node's place among those entered.
    std::vector<int> rank;
    std::vector<int> parent;
};

/// Nodes that have at most one way to the rest.
struct Pocket
{
    /// None if there is no way at all.
    int door = CellGraph::none;
    std::span<const int> inside;
};

/// Over the edges that pass the test, for which the forest was made. The pockets point into it.
std::vector<Pocket> findPockets(const CellGraph &graph, const DepthFirst &forest,
                                const std::function<bool(int edge)> &isPassable);

} // namespace beansnake
