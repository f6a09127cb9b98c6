#pragma once

#include "core/level/Grid.h"

namespace beansnake {

/// A set of cells with constant-time insertion, removal and access by index, so that drawing a
/// random one never needs a second try.
class CellPool
{
public:
    explicit CellPool(QSize boardSize)
        : m_slots(boardSize, absent)
    {
    }

    const QList<Cell> &cells() const { return m_cells; }
    QSize boardSize() const { return m_slots.size(); }
    bool isEmpty() const { return m_cells.isEmpty(); }
    bool contains(Cell cell) const { return m_slots.contains(cell) && m_slots.at(cell) != absent; }

    template <typename Test>
    CellPool where(const Test &test) const
    {
        CellPool part(m_slots.size());
        for (const Cell cell : m_cells) {
            if (test(cell))
                part.insert(cell);
        }
        return part;
    }

    void insert(Cell cell)
    {
        Q_ASSERT(!contains(cell));
        m_slots.set(cell, static_cast<int>(m_cells.size()));
        m_cells.append(cell);
    }

    /// Returns whether the cell was there.
    bool remove(Cell cell)
    {
        const int slot = m_slots.at(cell);
        if (slot == absent)
            return false;
        m_slots.set(m_cells.last(), slot);
        m_slots.set(cell, absent);
        m_cells.swapItemsAt(slot, m_cells.size() - 1);
        m_cells.removeLast();
        return true;
    }

private:
    static constexpr int absent = -1;

    Grid<int> m_slots;
    QList<Cell> m_cells;
};

} // namespace beansnake
