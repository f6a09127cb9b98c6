#include "core/solver/beans/BeanSets.h"

namespace beansnake {

BeanSets::BeanSets(const BeanGraph &graph)
    : m_graph(graph)
    , m_width((graph.beanCount() + 63) / 64)
    , m_words(m_width)
    , m_counts{graph.beanCount()}
    , m_slots(1024, BeanGraph::none)
{
    for (int bean = 0; bean < graph.beanCount(); ++bean)
        m_words[bean / 64] |= std::uint64_t{1} << (bean % 64);
}

int BeanSets::without(int set, int bean)
{
    const int added = static_cast<int>(m_counts.size());
    if (m_counts.size() * 2 > m_slots.size()) {
        m_slots.assign(m_slots.size() * 2, BeanGraph::none);
        for (int old = 0; old < added; ++old)
            slotFor(old) = old;
    }
    for (int index = 0; index < m_width; ++index)
        m_words.push_back(wordsOf(set)[index]
                          & ~(index == bean / 64 ? std::uint64_t{1} << (bean % 64) : 0));

    int &slot = slotFor(added);
    if (slot == BeanGraph::none) {
        slot = added;
        m_counts.push_back(m_counts[set] - 1);
    } else {
        m_words.resize(m_words.size() - m_width);
    }
    return slot;
}

int &BeanSets::slotFor(int set)
{
    const std::span words(wordsOf(set), m_width);
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words)
        hash = Random(hash ^ word).next();
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = hash & mask;
    while (m_slots[slot] != BeanGraph::none
           && !std::equal(words.begin(), words.end(), wordsOf(m_slots[slot])))
        slot = (slot + 1) & mask;
    return m_slots[slot];
}

} // namespace beansnake
