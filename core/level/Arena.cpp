#include "core/level/Arena.h"

namespace beansnake {

Arena::Arena(Map map, Edges edges)
    : m_map(std::move(map))
    , m_edges(edges)
    , m_starts(m_map.cellsWhere(isStart))
    , m_pieces(m_map.cellsWhere(isPiece))
    , m_reach(m_map.size(), Reach::None)
{
    for (const Cell cell : m_map.cellsWhere(isPortal))
        m_portals[portalNumber(m_map.at(cell))].append(cell);
    if (!m_starts.isEmpty())
        pruneDeadEnds(floodFromStart());
}

Passage Arena::passage(Cell from, Direction direction) const
{
    Passage result{.to = neighbour(from, direction)};
    if (m_map.contains(result.to) && isPortal(m_map.at(result.to))) {
        const QList<Cell> &pair = m_portals[portalNumber(m_map.at(result.to))];
        if (pair.size() == 2) {
            result.portal = result.to;
            result.to = neighbour(pair[0] == result.to ? pair[1] : pair[0], direction);
        }
    }
    if (!m_map.contains(result.to)) {
        result.obstacle = Obstacle::Edge;
    } else if (m_map.at(result.to) == Tile::Wall) {
        result.obstacle = Obstacle::Wall;
    } else if (isPortal(m_map.at(result.to)) || result.to == from) {
        result.obstacle = Obstacle::Wall;
        result.to = result.portal.value_or(result.to);
    }
    if (result.obstacle == Obstacle::None && isArrow(m_map.at(result.to))
        && directionOf(m_map.at(result.to)) == opposite(direction))
        result.obstacle = Obstacle::Piece;
    return result;
}

Direction Arena::headingAfter(Cell from, Direction heading, Direction requested) const
{
    if (isArrow(m_map.at(from)))
        return *directionOf(m_map.at(from));
    return requested == opposite(heading) ? heading : requested;
}

Cell Arena::neighbour(Cell cell, Direction direction) const
{
    const Cell next = cell + offset(direction);
    if (m_edges == Edges::Solid || m_map.contains(next))
        return next;
    return {(next.x() + m_map.width()) % m_map.width(),
            (next.y() + m_map.height()) % m_map.height()};
}

bool Arena::hasRoomAround(Cell cell) const
{
    const auto isOpenCell = [this](Cell other) { return m_map.contains(other) && isOpen(other); };
    return std::ranges::all_of(allDirections, [&](Direction way) {
        const Cell side = neighbour(cell, way);
        return isOpenCell(side) && isOpenCell(neighbour(side, turnedRight(way)));
    });
}

void Arena::addWall(Cell cell)
{
    m_map.set(cell, Tile::Wall);
    m_reach.set(cell, Reach::None);
    --m_openCount;
}

bool Arena::leadsTwoWays(Cell cell) const
{
    std::optional<Cell> first;
    for (const Direction direction : allDirections) {
        const Passage way = passage(cell, direction);
        if (way.obstacle != Obstacle::None || !isOpen(way.to))
            continue;
        if (first && *first != way.to)
            return true;
        first = way.to;
    }
    return false;
}

QList<Cell> Arena::floodFromStart()
{
    QList<Cell> reached{m_starts.first()};
    m_reach.set(reached.first(), Reach::Open);
    for (qsizetype index = 0; index < reached.size(); ++index) {
        for (const Direction direction : allDirections) {
            const Passage way = passage(reached[index], direction);
            if (way.obstacle == Obstacle::None && !isReachable(way.to)
                && canLeave(reached[index], direction)) {
                m_reach.set(way.to, Reach::Open);
                reached.append(way.to);
            }
        }
    }
    m_openCount = static_cast<int>(reached.size());
    return reached;
}

// Removing a cell can only make dead ends of the cells that it leads to, where passages can be
// walked back. Elsewhere some stay open, which costs nothing: no new bean appears among pieces.
void Arena::pruneDeadEnds(QList<Cell> suspects)
{
    while (!suspects.isEmpty()) {
        const Cell cell = suspects.takeLast();
        if (!isOpen(cell) || leadsTwoWays(cell))
            continue;
        m_reach.set(cell, Reach::DeadEnd);
        --m_openCount;
        for (const Direction direction : allDirections) {
            if (const Passage way = passage(cell, direction); way.obstacle == Obstacle::None)
                suspects.append(way.to);
        }
    }
}

} // namespace beansnake
