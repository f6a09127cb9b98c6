#include "core/solver/round/EdgeChoices.h"

#include <QSet>

#include <numeric>

namespace beansnake {

EdgeChoices::EdgeChoices(const CellGraph &graph)
    : m_graph(graph)
    , m_states(graph.edgeCount(), Free)
    , m_farEnd(graph.nodeCount())
{
    std::iota(m_farEnd.begin(), m_farEnd.end(), 0);
}

int EdgeChoices::countAt(int node, State state) const
{
    return static_cast<int>(std::ranges::count_if(
        m_graph.links[node], [&](CellGraph::Link link) { return m_states[link.edge] == state; }));
}

bool EdgeChoices::begin()
{
    m_unsettled = m_farEnd;
    return settle();
}

bool EdgeChoices::choose(int edge, State state)
{
    m_unsettled.clear();
    return set(edge, state) && settle();
}

std::vector<int> EdgeChoices::chainThrough(int node) const
{
    std::vector<int> chain{node};
    QSet<int> seen{node};
    for (std::size_t index = 0; index < chain.size(); ++index) {
        for (const CellGraph::Link link : m_graph.links[chain[index]]) {
            if (m_states[link.edge] == In && !seen.contains(link.node)) {
                seen.insert(link.node);
                chain.push_back(link.node);
            }
        }
    }
    return chain;
}

void EdgeChoices::takeBackTo(std::size_t mark)
{
    for (; m_trail.size() > mark; m_trail.pop_back())
        *m_trail.back().first = m_trail.back().second;
}

void EdgeChoices::assign(int &place, int value)
{
    m_trail.emplace_back(&place, std::exchange(place, value));
}

bool EdgeChoices::set(int edge, State state)
{
    const auto [first, second] = m_graph.ends[edge];
    m_clash = {false, first};
    if (m_states[edge] != Free)
        return m_states[edge] == state;
    assign(m_states[edge], state);
    m_unsettled.insert(m_unsettled.end(), {first, second});
    if (state == Out)
        return true;

    for (const int node : {first, second}) {
        m_clash = {false, node};
        if (countAt(node, In) > 2)
            return false;
    }
    assign(m_inCount, m_inCount + 1);
    const int left = m_farEnd[first];
    const int right = m_farEnd[second];
    m_clash.isShortLoop = true;
    if (left == second)
        return m_inCount == m_graph.nodeCount();
    assign(m_farEnd[left], right);
    assign(m_farEnd[right], left);
    const int closing = m_graph.edgeBetween(left, right);
    return closing == CellGraph::none || m_states[closing] != Free
           || m_inCount == m_graph.nodeCount() - 1 || set(closing, Out);
}

bool EdgeChoices::settle()
{
    while (!m_unsettled.empty()) {
        const int node = m_unsettled.back();
        m_unsettled.pop_back();
        const int in = countAt(node, In);
        const int free = countAt(node, Free);
        if (in + free < 2) {
            m_clash = {in == 1, node};
            return false;
        }
        if (in < 2 && in + free > 2)
            continue;
        for (const CellGraph::Link link : m_graph.links[node]) {
            if (m_states[link.edge] == Free && !set(link.edge, in == 2 ? Out : In))
                return false;
        }
    }
    return true;
}

} // namespace beansnake
