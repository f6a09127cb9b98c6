#pragma once

#include "core/level/Arena.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// The parts of a map with pieces that have a single doorway, which depends on the keys held. A
/// snake that goes in cannot come out before its tail is in, so it may have to wait there, and may
/// be too long to. Gates count as open and arrows as floor. It is a guide and proves nothing.
class Rooms
{
public:
    /// One bit for each room.
    using Set = std::uint64_t;
    static constexpr int most = 64;

    struct Room
    {
        Cell doorway;
        /// In cells, for each set of keys.
        std::array<int, keySwitches + 1> sizes{};
    };

    /// Only rooms that hold one of those cells.
    Rooms(const Arena &arena, const QList<Cell> &wanted, Budget &budget);

    const Room &operator[](int room) const { return m_rooms[room]; }
    Set around(Cell cell, Switches keys) const { return m_around.at(cell)[keys]; }

private:
    void add(const Arena &arena, Cell doorway, Cell first, const QList<Cell> &wanted,
             Budget &budget);

    std::vector<Room> m_rooms;
    Grid<std::array<Set, keySwitches + 1>> m_around;
};

} // namespace beansnake
