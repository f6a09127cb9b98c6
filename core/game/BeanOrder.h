#pragma once

#include "core/level/Grid.h"

#include <QHash>

#include <set>

namespace beansnake {

/// The order in which the beans on the board came, and which of them came as a pair.
class BeanOrder
{
public:
    struct Bean
    {
        int serial = 0;
        std::optional<Cell> twin;
        /// Shared with its twin. It is the lowest that was not in use, so a few marks can show all.
        int pair = 0;
    };

    Bean at(Cell cell) const { return m_beans.value(cell); }

    /// It pairs with the bean that waits for a twin, or else waits.
    void add(Cell cell);
    void remove(Cell cell);
    void move(Cell from, Cell to);

private:
    QHash<Cell, Bean> m_beans;
    std::optional<Cell> m_waiting;
    std::set<int> m_freedPairs;
    int m_pairs = 0;
    int m_serials = 0;
};

} // namespace beansnake
