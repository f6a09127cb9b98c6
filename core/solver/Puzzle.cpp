#include "core/solver/Puzzle.h"

namespace beansnake {

namespace {

void findDoomedArcs(Puzzle &puzzle)
{
    const int arcs = puzzle.nodeCount() * 4;
    std::vector<char> exits(arcs);
    puzzle.isDoomed.resize(arcs);
    for (int arc = 0; arc < arcs; ++arc) {
        puzzle.forEachStep(arc, [&](int) { ++exits[arc]; });
        if (exits[arc] == 0)
            puzzle.doomedArcs.push_back(arc);
    }
    for (std::size_t index = 0; index < puzzle.doomedArcs.size(); ++index) {
        const int arc = puzzle.doomedArcs[index];
        puzzle.isDoomed[arc] = 1;
        const int from = puzzle.next(arc / 4, reversed(arc % 4));
        for (int way = 0; way < 4 && from != Puzzle::none; ++way) {
            if (way != reversed(arc % 4) && --exits[from * 4 + way] == 0)
                puzzle.doomedArcs.push_back(from * 4 + way);
        }
    }
}

} // namespace

Puzzle::Puzzle(const Game &game)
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

Trail::Trail(const Puzzle &puzzle)
    : m_laidAt(puzzle.nodeCount(), Puzzle::none)
    , m_startTime(puzzle.startTime())
{
    for (const int arc : puzzle.body) {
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
