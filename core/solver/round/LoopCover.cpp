#include "core/solver/round/LoopCover.h"

#include <numeric>

namespace beansnake {

using Link = CellGraph::Link;
using enum EdgeChoices::State;

LoopCover::LoopCover(const CellGraph &graph, const EdgeChoices &choices)
    : m_graph(graph)
    , m_choices(choices)
    , m_isTaken(graph.edgeCount())
    , m_degree(graph.nodeCount())
    , m_loop(graph.nodeCount())
    , m_seenAt(graph.nodeCount())
    , m_cameBy(graph.nodeCount())
{
}

int LoopCover::mend(Budget &budget, bool isThorough)
{
    for (int edge = 0; edge < m_graph.edgeCount(); ++edge) {
        if ((m_choices[edge] != Free || m_graph.isOdd(edge))
            && takes(edge) != (m_choices[edge] == In))
            flip(edge);
    }
    for (int node = 0; node < m_graph.nodeCount(); ++node) {
        for (const Link link : m_graph.links[node]) {
            if (m_degree[node] > 2 && takes(link.edge) && m_choices[link.edge] == Free)
                flip(link.edge);
        }
    }
    for (int node = 0; node < m_graph.nodeCount(); ++node) {
        while (m_graph.isDark[node] != 0 && m_degree[node] < 2) {
            const bool isMended = augmentFrom(node);
            if (!budget.spend(std::ssize(m_reached) / 8) || (!isMended && !isThorough))
                return 1;
            if (!isMended)
                break;
        }
    }
    return 2 * m_graph.nodeCount() - std::reduce(m_degree.begin(), m_degree.end());
}

std::vector<int> LoopCover::crowdedNodes()
{
    std::vector<int> fewest;
    // Either colour shows it, and a few tries are enough to find a small place.
    std::array<int, 2> tries{8, 8};
    for (int node = 0; node < m_graph.nodeCount(); ++node) {
        if (m_degree[node] >= 2 || --tries[m_graph.isDark[node]] < 0 || augmentFrom(node))
            continue;
        std::erase_if(m_reached,
                      [&](int other) { return m_graph.isDark[other] != m_graph.isDark[node]; });
        if (fewest.empty() || m_reached.size() < fewest.size())
            fewest = m_reached;
    }
    return fewest;
}

// An edge can change only along a closed path that alternates, so within one strong component.
std::vector<std::pair<int, EdgeChoices::State>> LoopCover::certainEdges() const
{
    const DepthFirst forest(m_graph,
                            [this](int node, Link link) { return alternates(node, link, true); });
    std::vector<int> component(m_graph.nodeCount(), CellGraph::none);
    std::vector<int> waiting;
    for (auto root = forest.finished.rbegin(); root != forest.finished.rend(); ++root) {
        if (component[*root] != CellGraph::none)
            continue;
        component[*root] = *root;
        for (waiting = {*root}; !waiting.empty();) {
            const int node = waiting.back();
            waiting.pop_back();
            for (const Link link : m_graph.links[node]) {
                if (component[link.node] == CellGraph::none && alternates(node, link, false)) {
                    component[link.node] = *root;
                    waiting.push_back(link.node);
                }
            }
        }
    }
    std::vector<std::pair<int, EdgeChoices::State>> certain;
    for (int edge = 0; edge < m_graph.edgeCount(); ++edge) {
        if (m_choices[edge] == Free
            && component[m_graph.ends[edge][0]] != component[m_graph.ends[edge][1]])
            certain.emplace_back(edge, takes(edge) ? In : Out);
    }
    return certain;
}

int LoopCover::joinLoops()
{
    std::iota(m_loop.begin(), m_loop.end(), 0);
    int count = m_graph.nodeCount();
    const auto unite = [&](int node, int other) {
        count -= loopOf(node) != loopOf(other) ? 1 : 0;
        m_loop[loopOf(other)] = loopOf(node);
    };
    for (int edge = 0; edge < m_graph.edgeCount(); ++edge) {
        if (takes(edge))
            unite(m_graph.ends[edge][0], m_graph.ends[edge][1]);
    }
    const auto isFree = [this](int edge, bool taken) {
        return edge != CellGraph::none && !m_graph.isOdd(edge) && m_choices[edge] == Free
               && takes(edge) == taken;
    };
    const auto joinAcross = [&](int edge) {
        const auto [first, second] = m_graph.ends[edge];
        for (const Link one : m_graph.links[first]) {
            for (const Link other : m_graph.links[second]) {
                if (!isFree(one.edge, true) || !isFree(other.edge, true))
                    continue;
                if (const int opposite = m_graph.edgeBetween(one.node, other.node);
                    isFree(opposite, false)) {
                    for (const int side : {edge, opposite, one.edge, other.edge})
                        flip(side);
                    unite(first, second);
                    return;
                }
            }
        }
    };
    for (int edge = 0; edge < m_graph.edgeCount() && count > 1; ++edge) {
        if (isFree(edge, false) && loopOf(m_graph.ends[edge][0]) != loopOf(m_graph.ends[edge][1]))
            joinAcross(edge);
    }
    return count;
}

int LoopCover::loopOf(int node)
{
    while (m_loop[node] != node)
        node = m_loop[node] = m_loop[m_loop[node]];
    return node;
}

std::vector<int> LoopCover::loopThrough(int node) const
{
    std::vector<int> loop;
    for (int before = CellGraph::none; loop.empty() || node != loop.front();) {
        loop.push_back(node);
        const Link *next = std::ranges::find_if(m_graph.links[node], [&](Link link) {
            return takes(link.edge) && link.node != before;
        });
        before = std::exchange(node, next->node);
    }
    return loop;
}

void LoopCover::flip(int edge)
{
    m_isTaken[edge] ^= 1;
    for (const int node : m_graph.ends[edge])
        m_degree[node] += takes(edge) ? 1 : -1;
}

bool LoopCover::alternates(int node, Link link, bool fromDark) const
{
    return m_choices[link.edge] == Free && m_graph.isDark[node] != m_graph.isDark[link.node]
           && takes(link.edge) != ((m_graph.isDark[node] != 0) == fromDark);
}

bool LoopCover::augmentFrom(int start)
{
    return flipPath(start, [&](int node) {
        return isLoose(node) && m_graph.isDark[node] != m_graph.isDark[start];
    });
}

bool LoopCover::moveLooseEndsToOddEdges(Budget &budget)
{
    const auto spareEnds = [this](int node) {
        return m_degree[node] - 2 + std::ranges::count_if(m_graph.links[node], [this](Link link) {
                   return m_graph.isOdd(link.edge) && m_choices[link.edge] == Free;
               });
    };
    for (int start = 0; start < m_graph.nodeCount(); ++start) {
        while (isLoose(start) && spareEnds(start) < 0) {
            if (!flipPath(start, [&](int node) {
                    return m_graph.isDark[node] == m_graph.isDark[start] && spareEnds(node) > 0;
                }))
                return false;
            budget.spend(std::ssize(m_reached) / 8);
        }
    }
    return true;
}

template <typename Test>
bool LoopCover::flipPath(int start, Test isEnd)
{
    const bool fromDark = m_graph.isDark[start] != 0;
    m_seenAt[start] = ++m_searches;
    m_reached.assign(1, start);
    for (std::size_t index = 0; index < m_reached.size(); ++index) {
        const int node = m_reached[index];
        for (const Link link : m_graph.links[node]) {
            if (m_seenAt[link.node] == m_searches || !alternates(node, link, fromDark))
                continue;
            m_seenAt[link.node] = m_searches;
            m_cameBy[link.node] = {node, link.edge};
            m_reached.push_back(link.node);
            if (isEnd(link.node)) {
                for (int back = link.node; back != start; back = m_cameBy[back].node)
                    flip(m_cameBy[back].edge);
                return true;
            }
        }
    }
    return false;
}

} // namespace beansnake
