#include "core/solver/beans/BeanGraph.h"

namespace beansnake {

namespace {

void findDoomedArcs(BeanGraph &graph)
{
    const int arcs = graph.nodeCount() * 4;
    std::vector<char> exits(arcs);
    graph.isDoomed.resize(arcs);
    for (int arc = 0; arc < arcs; ++arc) {
        graph.forEachStep(arc, [&](int) { ++exits[arc]; });
        if (exits[arc] == 0)
            graph.doomedArcs.push_back(arc);
    }
    for (std::size_t index = 0; index < graph.doomedArcs.size(); ++index) {
        const int arc = graph.doomedArcs[index];
        graph.isDoomed[arc] = 1;
        const int from = graph.next(arc / 4, reversed(arc % 4));
        for (int way = 0; way < 4 && from != BeanGraph::none; ++way) {
            if (way != reversed(arc % 4) && --exits[from * 4 + way] == 0)
                graph.doomedArcs.push_back(from * 4 + way);
        }
    }
}

} // namespace

BeanGraph::BeanGraph(const Game &game)
    : startFullLength(game.player().fullLength())
    , growth(game.level().growth)
{
    const Arena &arena = game.arena();
    Q_ASSERT(holdOn(arena.map(), reliesOn));
    Grid<int> nodeAt(arena.map().size(), none);
    for (const Cell cell : nodeAt.cells()) {
        if (!arena.isReachable(cell))
            continue;
        nodeAt.set(cell, nodeCount());
        beanAt.push_back(game.beans().contains(cell) ? beanCount() : none);
        if (beanAt.back() != none)
            beans.push_back(nodeCount());
        cells.push_back(cell);
    }
    for (const Cell cell : cells) {
        for (const Direction direction : allDirections) {
            const Move move = moveFrom(arena, game, cell, direction, direction);
            links.push_back(move.crashed() ? none : nodeAt.at(move.passage.to));
        }
    }
    const auto &segments = game.player().body;
    for (qsizetype number = segments.firstIndex(); number <= segments.lastIndex(); ++number)
        body.push_back(nodeAt.at(segments.at(number).cell) * 4
                       + static_cast<int>(segments.at(number).entered));
    findDoomedArcs(*this);
}

Trail::Trail(const BeanGraph &graph)
    : m_laidAt(graph.nodeCount(), BeanGraph::none)
    , m_startTime(graph.startTime())
{
    for (const int arc : graph.body) {
        m_steps.push_back({arc});
        m_laidAt[arc / 4] = time();
    }
}

Moves Trail::moves() const
{
    Moves result;
    for (int step = m_startTime + 1; step <= time(); ++step)
        result.append(directionOfArc(m_steps[step].arc));
    return result;
}

} // namespace beansnake
