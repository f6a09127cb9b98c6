#include "core/solver/pieces/Outline.h"

#include <numeric>

namespace beansnake {

namespace {

struct BareBoard
{
    Switches on = 0;

    static bool hasBean(Cell /*cell*/) { return false; }
    static bool hasKey(Cell /*cell*/) { return false; }
    static bool hasBox(Cell /*cell*/) { return false; }
    static bool hasSegment(Cell /*cell*/) { return false; }
    Switches switches() const { return on; }
};

Switches turnedOnBy(Tile tile)
{
    return has(tile, Trait::Bars) ? 0 : switchOf(tile);
}

} // namespace

Outline::Outline(const PieceSpace &space)
    : m_nodeAt(space.arena().map().size(), -1)
{
    const Arena &arena = space.arena();
    for (const Cell cell : m_nodeAt.cells()) {
        if (!arena.isReachable(cell))
            continue;
        m_nodeAt.set(cell, static_cast<int>(m_cells.size()));
        m_cells.push_back(cell);
        m_tracked |= has(arena.map().at(cell), Trait::Bars) ? switchOf(arena.map().at(cell)) : 0;
    }
    m_layerSize = static_cast<int>(m_cells.size()) * 4;
    // Keys are tracked at any size, as they decide the route.
    constexpr int mostSpots = 300'000;
    m_tracked &= ~(space.start().switches() & keySwitches);
    if (spotCount() > mostSpots)
        m_tracked &= keySwitches;
    int layers = 0;
    for (Switches on = 0; on < m_layerOf.size(); ++on)
        m_layerOf[on] = (on & ~m_tracked) == 0 ? layers++ : -1;
}

std::optional<Outline> Outline::of(const PieceSpace &space, Budget &budget)
{
    Outline outline(space);
    return outline.link(space.arena(), budget) ? std::optional(std::move(outline)) : std::nullopt;
}

bool Outline::link(const Arena &arena, Budget &budget)
{
    const bool hasBoxes = hasAny(arena.map(), TileKind::Box);
    std::vector<std::pair<int, int>> links;
    const auto linkFrom = [&](Cell cell, Direction direction, Switches on) {
        const Move move = moveFrom(arena, BareBoard{on | ~m_tracked}, cell, direction, direction);
        if (move.crashed() || move.direction != direction)
            return;
        Switches gained = turnedOnBy(arena.map().at(move.passage.to));
        if (const Passage ahead = arena.passage(move.passage.to, direction);
            hasBoxes && ahead.obstacle == Obstacle::None)
            gained |= turnedOnBy(arena.map().at(ahead.to)) & plateSwitches;
        for (const Direction heading : allDirections) {
            if (arena.headingAfter(cell, heading, direction) == direction)
                links.emplace_back(spotAt(cell, heading, on),
                                   spotAt(move.passage.to, direction, on | gained));
        }
    };
    for (Switches on = 0; on < m_layerOf.size(); ++on) {
        for (std::size_t node = 0; node < m_cells.size() && m_layerOf[on] >= 0; ++node) {
            if (!budget.spend(5))
                return false;
            for (const Direction direction : allDirections)
                linkFrom(m_cells[node], direction, on);
        }
    }

    m_firstSource.resize(spotCount() + 1);
    for (const auto &[from, to] : links)
        ++m_firstSource[to];
    std::partial_sum(m_firstSource.begin(), m_firstSource.end(), m_firstSource.begin());
    m_sources.resize(links.size());
    for (const auto &[from, to] : links)
        m_sources[--m_firstSource[to]] = from;
    return true;
}

QList<Switches> Outline::switchesMet() const
{
    QList<Switches> sets;
    for (Switches on = 0; on < m_layerOf.size(); ++on) {
        if (m_layerOf[on] >= 0)
            sets.append(on);
    }
    return sets;
}

Outline::Distances Outline::measure(const QList<Cell> &toVisit,
                                    const std::function<bool(Cell)> &isEnd, Budget &budget) const
{
    std::vector<int> ends;
    for (const Cell cell : m_cells) {
        if (!isEnd(cell))
            continue;
        for (int spot = spotAt(cell, Direction::Up, 0); spot < spotCount();
             spot += spot % 4 == 3 ? m_layerSize - 3 : 1)
            ends.push_back(spot);
    }
    return spreadFrom(ends, toVisit, budget);
}

Outline::Distances Outline::measureTo(Cell cell, Switches switches, Budget &budget) const
{
    std::vector<int> ends(allDirections.size());
    std::iota(ends.begin(), ends.end(), spotAt(cell, Direction::Up, switches));
    return spreadFrom(ends, {}, budget);
}

// Breadth first, backwards from the ends.
Outline::Distances Outline::spreadFrom(const std::vector<int> &ends, const QList<Cell> &toVisit,
                                       Budget &budget) const
{
    std::vector<int> bitAt(m_cells.size());
    for (int index = 0; index < toVisit.size(); ++index)
        bitAt[m_nodeAt.at(toVisit[index])] = 1 << index;
    const int spots = spotCount();
    Distances distances(static_cast<std::size_t>(spots) << toVisit.size(), noWay);
    std::vector<std::pair<int, int>> front;
    for (const int spot : ends) {
        distances[spot] = 0;
        front.emplace_back(0, spot);
    }

    constexpr int entriesAState = 4;
    int done = 0;
    for (int moves = 1; !front.empty(); moves = std::min(moves + 1, noWay - 1)) {
        for (const auto &[left, spot] : std::exchange(front, {})) {
            if (++done % entriesAState == 0 && !budget.spend(1))
                return {};
            const int bit = bitAt[nodeOf(spot)];
            for (int at = m_firstSource[spot]; at < m_firstSource[spot + 1] && (left & bit) == 0;
                 ++at) {
                for (const int set : {left, left | bit}) {
                    if (std::uint16_t &distance = distances[set * spots + m_sources[at]];
                        distance == noWay) {
                        distance = static_cast<std::uint16_t>(moves);
                        front.emplace_back(set, m_sources[at]);
                    }
                }
            }
        }
    }
    return distances;
}

} // namespace beansnake
