#pragma once

#include <QList>

#include <cstdint>

namespace beansnake {

/// SplitMix64 with our own range reduction: the standard distributions differ between libraries,
/// and a seed must mean the same game everywhere.
class Random
{
public:
    explicit Random(std::uint64_t seed)
        : m_state(seed)
    {
    }

    std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to bound - 1. The remainder's bias is under 2^-32 for any int.
    int below(qsizetype bound)
    {
        Q_ASSERT(bound > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
    }

    template <typename Item>
    void shuffle(QList<Item> &items)
    {
        for (qsizetype count = items.size(); count > 1; --count)
            items.swapItemsAt(count - 1, below(count));
    }

private:
    std::uint64_t m_state;
};

} // namespace beansnake
