#include "core/pilot/rival/BeanTrail.h"

namespace beansnake {

namespace {

constexpr int cellsPerStretch = 2'000;
/// A level can hold too many beans to compare them all.
constexpr int beansCompared = 32;

} // namespace

void BeanTrail::extend(const Game &game, Cell head, Random &random)
{
    Q_ASSERT(!game.beans().isEmpty());
    if (m_marks.size() != game.level().map.size()) {
        m_marks = Grid<Mark>(game.level().map.size(), {});
        m_cells.clear();
    }
    if (m_cells.empty() || !game.beans().contains(m_cells.front())
        || (m_expanded == m_cells.size() && !covers(head))) {
        restart(game, head, random);
    }

    // Every passage can be walked back, so the way from the bean is also the way to it.
    const std::size_t end = m_expanded + cellsPerStretch;
    for (; m_expanded < std::min(end, m_cells.size()); ++m_expanded) {
        const Cell cell = m_cells[m_expanded];
        for (const Direction direction : allDirections) {
            const Passage way = game.arena().passage(cell, direction);
            if (way.obstacle == Obstacle::None && !covers(way.to)) {
                m_marks.set(way.to, {m_trail, m_marks.at(cell).distance + 1});
                m_cells.push_back(way.to);
            }
        }
    }
}

int BeanTrail::distanceFrom(Cell cell) const
{
    if (covers(cell))
        return m_marks.at(cell).distance;
    return m_marks.at(m_cells.back()).distance + (cell - m_cells.front()).manhattanLength();
}

void BeanTrail::restart(const Game &game, Cell head, Random &random)
{
    const QList<Cell> &beans = game.beans().cells();
    const auto remoteness = [&](Cell bean) {
        return std::pair(!game.arena().isReachable(bean), (bean - head).manhattanLength());
    };
    Cell nearest = beans.at(random.below(beans.size()));
    for (int count = 1; count < beansCompared; ++count) {
        const Cell bean = beans.at(random.below(beans.size()));
        if (remoteness(bean) < remoteness(nearest))
            nearest = bean;
    }

    m_marks.set(nearest, {++m_trail, 0});
    m_cells.assign(1, nearest);
    m_expanded = 0;
}

} // namespace beansnake
