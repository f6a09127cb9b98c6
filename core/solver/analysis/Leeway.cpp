#include "core/solver/analysis/Leeway.h"

#include "core/game/Growth.h"

namespace beansnake {

Leeway::Leeway(const PieceSpace &space)
    : m_space(space)
    , m_cells(space.arena().map().cellsWhere([](Tile) { return true; }))
    , m_exits(m_cells.size())
    , m_neighbours(m_cells.size())
    , m_freeIn(m_cells.size())
    , m_placeInWalk(m_cells.size(), -1)
    , m_seenIn(m_cells.size())
{
    const Arena &arena = space.arena();
    for (const Cell cell : m_cells) {
        for (const Direction direction : allDirections) {
            if (!arena.isReachable(cell) || !arena.canLeave(cell, direction))
                continue;
            if (const Passage way = arena.passage(cell, direction); way.obstacle == Obstacle::None)
                m_exits[numberOf(cell)].append(numberOf(way.to));
        }
    }
    for (int from = 0; from < m_cells.size(); ++from) {
        for (const int to : m_exits[from]) {
            m_neighbours[from].append(to);
            if (!leadsTo(to, from))
                m_neighbours[to].append(from);
        }
    }
}

Leeway::Kind Leeway::flood(const PieceSpace::Position &position, const Trail &trail, int fullLength)
{
    for (const Mark mark : trail)
        m_freeIn[mark.cell] = movesUntilFree(mark.age, fullLength);
    m_reached.assign(1, trail.front().cell);
    m_waiting.clear();
    m_seenIn[m_reached.front()] = ++m_floods;
    m_walked = 0;
    bool crosses = false;
    for (std::size_t next = 0; next < m_reached.size() && std::ssize(m_reached) < fullLength;) {
        for (const int to : m_exits[m_reached[next++]]) {
            if (std::exchange(m_seenIn[to], m_floods) != m_floods)
                (m_freeIn[to] > 0 ? m_waiting : m_reached).push_back(to);
        }
        if (next < m_reached.size())
            continue;
        std::erase_if(m_waiting, [&](int cell) {
            if (m_freeIn[cell] > std::ssize(m_reached))
                return false;
            m_reached.push_back(cell);
            return crosses = true;
        });
    }
    for (const Mark mark : trail)
        m_freeIn[mark.cell] = 0;
    if (std::ssize(m_reached) >= fullLength)
        return Kind::Open;
    if (missesAGoal(position))
        return Kind::Lost;
    if (crosses)
        return Kind::Open;
    // The walk goes one call deeper with each cell.
    constexpr std::size_t mostCells = 1'000;
    if (m_reached.size() > mostCells)
        return Kind::Sealed;

    m_waiting = m_reached;
    m_reached.clear();
    for (const int cell : m_waiting)
        m_placeInWalk[cell] = 0;
    const int pockets = walkFrom(m_waiting.front(), position).pockets;
    for (const int cell : m_waiting)
        m_placeInWalk[cell] = -1;
    return pockets > 1 ? Kind::Lost : Kind::Sealed;
}

// Lists the cells again as it goes, but for those of a pocket that holds nothing.
Leeway::Branch Leeway::walkFrom(int cell, const PieceSpace::Position &position)
{
    const int place = m_placeInWalk[cell] = ++m_walked;
    m_reached.push_back(cell);
    Branch branch{place, position.hasBean(m_cells[cell]),
                  kindOf(m_space.arena().map().at(m_cells[cell])) == TileKind::Burrow};
    for (const int to : m_neighbours[cell]) {
        if (m_placeInWalk[to] > 0)
            branch.lowest = std::min(branch.lowest, m_placeInWalk[to]);
        if (m_placeInWalk[to] != 0)
            continue;
        const std::size_t listed = m_reached.size();
        Branch beyond = walkFrom(to, position);
        if (beyond.lowest >= place && beyond.hasBean) {
            const bool canEndThere = beyond.hasBurrow || m_space.arena().isFinish(m_cells[to]);
            beyond.pockets = std::max(beyond.pockets, canEndThere ? 1 : 2);
        } else if (beyond.lowest >= place && !beyond.hasBurrow && !m_hasBoxes) {
            m_reached.resize(listed);
        }
        branch = {std::min(branch.lowest, beyond.lowest), branch.hasBean || beyond.hasBean,
                  branch.hasBurrow || beyond.hasBurrow, branch.pockets + beyond.pockets};
    }
    return branch;
}

bool Leeway::missesAGoal(const PieceSpace::Position &position) const
{
    int beans = 0;
    bool hasFinish = false;
    for (const int cell : m_reached) {
        beans += position.hasBean(m_cells[cell]) ? 1 : 0;
        hasFinish = hasFinish || m_space.arena().isFinish(m_cells[cell]);
    }
    return beans < position.beansLeft() || !hasFinish;
}

} // namespace beansnake
