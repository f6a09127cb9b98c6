#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace beansnake {

/// A hash table in one block, which is quick to search and to free. It stops taking entries at a
/// limit, and so bounds both its memory and the pause when it grows.
///
/// An Entry has isEmpty(), hash() and sameKey(); a default one is empty.
template <typename Entry>
class FlatTable
{
public:
    explicit FlatTable(std::size_t mostSlots)
        : m_slots(1024)
        , m_mostSlots(mostSlots)
    {
    }

    const Entry *find(const Entry &key) const
    {
        const Entry &slot = m_slots[slotFor(key)];
        return slot.isEmpty() ? nullptr : &slot;
    }

    /// The entry with that key, added if need be, or null when the table is full. It is valid until
    /// the next call. The flag says whether it is new.
    std::pair<Entry *, bool> insert(const Entry &entry)
    {
        if (m_count * 2 >= m_slots.size() && m_slots.size() < m_mostSlots) {
            for (const Entry &old :
                 std::exchange(m_slots, std::vector<Entry>(m_slots.size() * 2))) {
                if (!old.isEmpty())
                    m_slots[slotFor(old)] = old;
            }
        }
        Entry &slot = m_slots[slotFor(entry)];
        if (!slot.isEmpty())
            return {&slot, false};
        if (m_count * 4 >= m_slots.size() * 3)
            return {nullptr, false};
        ++m_count;
        slot = entry;
        return {&slot, true};
    }

private:
    std::size_t slotFor(const Entry &key) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = ((key.hash() * 0x9e3779b97f4a7c15U) >> 36U) & mask;
        while (!m_slots[slot].isEmpty() && !m_slots[slot].sameKey(key))
            slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Entry> m_slots;
    std::size_t m_mostSlots;
    std::size_t m_count = 0;
};

} // namespace beansnake
