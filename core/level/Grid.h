#pragma once

#include <QList>
#include <QRect>

#include <span>
#include <vector>

namespace beansnake {

/// Column and row, counted from 0 at the top left.
using Cell = QPoint;

/// The cells of a rectangle in reading order, for range-based loops.
class CellRange
{
public:
    struct Iterator
    {
        Cell cell;
        int left = 0;
        int right = 0;

        Cell operator*() const { return cell; }
        bool operator==(const Iterator &other) const { return cell == other.cell; }
        void operator++()
        {
            cell = cell.x() < right ? Cell(cell.x() + 1, cell.y()) : Cell(left, cell.y() + 1);
        }
    };

    explicit CellRange(QRect area)
        : m_area(area.isEmpty() ? QRect() : area)
    {
    }

    Iterator begin() const { return {m_area.topLeft(), m_area.left(), m_area.right()}; }
    Iterator end() const { return {Cell(m_area.left(), m_area.bottom() + 1)}; }

private:
    QRect m_area;
};

/// One value for each cell of a board.
template <typename Value>
class Grid
{
public:
    Grid() = default;
    Grid(QSize size, Value fill)
        : m_size(size)
        , m_values(static_cast<std::size_t>(size.width()) * size.height(), fill)
    {
    }

    QSize size() const { return m_size; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QRect rect() const { return {Cell(), m_size}; }
    CellRange cells() const { return CellRange(rect()); }
    bool contains(Cell cell) const
    {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height();
    }

    /// In reading order.
    std::span<const Value> values() const { return m_values; }
    Value at(Cell cell) const { return m_values[indexOf(cell)]; }
    void set(Cell cell, Value value) { m_values[indexOf(cell)] = value; }

    /// The cells whose value passes the test, in reading order.
    template <typename Test>
    QList<Cell> cellsWhere(Test test) const
    {
        QList<Cell> found;
        for (const Cell cell : cells()) {
            if (test(at(cell)))
                found.append(cell);
        }
        return found;
    }

    QList<Cell> cellsOf(Value wanted) const
    {
        return cellsWhere([wanted](Value value) { return value == wanted; });
    }

    bool operator==(const Grid &) const = default;

private:
    int indexOf(Cell cell) const
    {
        Q_ASSERT(contains(cell));
        return cell.y() * width() + cell.x();
    }

    QSize m_size{0, 0};
    std::vector<Value> m_values;
};

} // namespace beansnake
