#pragma once

#include "core/solver/beans/BeanGraph.h"

#include <bit>

namespace beansnake {

/// Gives each set of remaining beans a number, so that states compare exactly and cheaply and what
/// is known about a set is worked out once.
class BeanSets
{
public:
    static constexpr int all = 0;

    explicit BeanSets(const BeanGraph &graph);

    int count(int set) const { return m_counts[set]; }
    bool contains(int set, int bean) const
    {
        return ((wordsOf(set)[bean / 64] >> (bean % 64)) & 1U) != 0;
    }
    /// The set that is left after the head has entered a node.
    int after(int set, int node)
    {
        const int bean = m_graph.beanAt[node];
        return bean != BeanGraph::none && contains(set, bean) ? without(set, bean) : set;
    }
    /// The searches stop then, to bound their memory.
    bool isFull() const { return m_counts.size() > 500'000 || m_words.size() > 1'000'000; }

    template <typename Visit>
    void forEach(int set, Visit visit) const
    {
        for (int index = 0; index < m_width; ++index) {
            for (std::uint64_t word = wordsOf(set)[index]; word != 0; word &= word - 1)
                visit(index * 64 + std::countr_zero(word));
        }
    }

private:
    const std::uint64_t *wordsOf(int set) const
    {
        return m_words.data() + qsizetype{set} * m_width;
    }
    int without(int set, int bean);
    int &slotFor(int set);

    const BeanGraph &m_graph;
    int m_width;
    std::vector<std::uint64_t> m_words;
    std::vector<int> m_counts;
    std::vector<int> m_slots;
};

} // namespace beansnake
