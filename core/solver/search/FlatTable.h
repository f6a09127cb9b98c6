#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace beansnake {

/// A hash table in a few flat blocks, which is quick to search and to free. The blocks grow one at
/// a time, so there is never a long pause, and it takes no more entries once they reach a limit.
///
/// An Entry has isEmpty(), hash() and sameKey(); a default one is empty.
template <typename Entry, std::size_t LargestBlock = 65'536>
class FlatTable
{
public:
    const Entry *find(const Entry &key)
    {
        const std::uint64_t hash = mixed(key);
        const Entry &slot = blockFor(hash).slotFor(key, hash);
        return slot.isEmpty() ? nullptr : &slot;
    }

    /// The entry with that key, added if need be, or null when the table is full. It is valid until
    /// the next call. The flag says whether it is new.
    std::pair<Entry *, bool> insert(const Entry &entry)
    {
        const std::uint64_t hash = mixed(entry);
        Block &block = blockFor(hash);
        if (block.count * 2 >= block.entries.size() && block.entries.size() < LargestBlock) {
            for (const Entry &old :
                 std::exchange(block.entries, std::vector<Entry>(block.entries.size() * 2))) {
                if (!old.isEmpty())
                    block.slotFor(old, mixed(old)) = old;
            }
        }
        Entry &slot = block.slotFor(entry, hash);
        if (!slot.isEmpty())
            return {&slot, false};
        if (block.count * 4 >= block.entries.size() * 3)
            return {nullptr, false};
        ++block.count;
        slot = entry;
        return {&slot, true};
    }

private:
    struct Block
    {
        std::vector<Entry> entries = std::vector<Entry>(8);
        std::size_t count = 0;

        Entry &slotFor(const Entry &key, std::uint64_t hash)
        {
            const std::size_t mask = entries.size() - 1;
            std::size_t slot = (hash >> 40U) & mask;
            while (!entries[slot].isEmpty() && !entries[slot].sameKey(key))
                slot = (slot + 1) & mask;
            return entries[slot];
        }
    };

    static std::uint64_t mixed(const Entry &key) { return key.hash() * 0x9e3779b97f4a7c15U; }
    Block &blockFor(std::uint64_t hash) { return m_blocks[hash >> 59U]; }

    std::array<Block, 32> m_blocks;
};

} // namespace beansnake
