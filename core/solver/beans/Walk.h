#pragma once

#include "core/solver/beans/BeanGraph.h"

namespace beansnake {

/// A Trail that eats the beans on its way, and puts them back when it retreats.
class Walk : public Trail
{
public:
    explicit Walk(const BeanGraph &graph)
        : Trail(graph)
        , m_graph(graph)
        , m_eatenAt(graph.nodeCount(), BeanGraph::none)
        , m_beansLeft(graph.beanCount())
    {
    }

    int head() const { return arc() / 4; }
    int beansLeft() const { return m_beansLeft; }
    int fullLength() const { return m_graph.fullLength(m_beansLeft); }
    bool holdsBean(int node) const
    {
        return m_graph.beanAt[node] != BeanGraph::none && m_eatenAt[node] == BeanGraph::none;
    }

    void step(int arc)
    {
        if (holdsBean(arc / 4)) {
            m_eatenAt[arc / 4] = time() + 1;
            --m_beansLeft;
        }
        push(arc, fullLength());
    }

    /// To one of a search's visits. Each has an arc and a parent, and the first is the head.
    void follow(const auto &visits, int goal)
    {
        std::vector<int> arcs;
        for (int index = goal; index > 0; index = visits[index].parent)
            arcs.push_back(visits[index].arc);
        std::for_each(arcs.rbegin(), arcs.rend(), [this](int arc) { step(arc); });
    }

    void retreatTo(int earlier)
    {
        for (; time() > earlier; pop()) {
            if (m_eatenAt[head()] == time()) {
                m_eatenAt[head()] = BeanGraph::none;
                ++m_beansLeft;
            }
        }
    }

private:
    const BeanGraph &m_graph;
    /// By node.
    std::vector<int> m_eatenAt;
    int m_beansLeft;
};

} // namespace beansnake
