#include "core/solver/beans/Dens.h"

#include "core/solver/search/CellGraph.h"

namespace beansnake {

Dens::Dens(const BeanGraph &graph, const Arena &arena)
    : m_graph(graph)
    , m_ranks(graph.nodeCount(), BeanGraph::none)
{
    constexpr std::size_t mostDens = 40;
    const CellGraph floor(arena);
    std::ranges::copy_if(graph.beans, std::back_inserter(m_beansInDeadEnds),
                         [&](int node) { return !arena.isOpen(graph.cells[node]); });
    // A head in a dead end has one way on.
    int arc = graph.startArc();
    for (int steps = 0; steps < graph.nodeCount() && !arena.isOpen(graph.cells[arc / 4]); ++steps) {
        graph.forEachStep(arc, [&](int step) { arc = graph.isDoomed[step] != 0 ? arc : step; });
        std::erase(m_beansInDeadEnds, arc / 4);
    }
    if (!arena.isOpen(graph.cells[arc / 4]))
        return;

    const DepthFirst forest(
        floor, [](int, CellGraph::Link) { return true; }, floor.nodeAt.at(graph.cells[arc / 4]));
    std::vector<int> nodeOf(floor.nodeCount());
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if (const int open = floor.nodeAt.at(graph.cells[node]); open != CellGraph::none) {
            m_ranks[node] = forest.rank[open];
            nodeOf[open] = node;
        }
    }
    std::vector<Pocket> pockets = findPockets(floor, forest, [](int) { return true; });
    std::ranges::stable_sort(pockets, {},
                             [](const Pocket &pocket) { return pocket.inside.size(); });
    // Each is looked at for every bean.
    pockets.resize(std::min(pockets.size(), 20 * mostDens));
    for (const Pocket &pocket : pockets) {
        if (pocket.door == CellGraph::none
            || std::ssize(pocket.inside) > 2 * qint64{graph.fullLength(0)}
            || m_dens.size() == mostDens)
            continue;
        Den den{nodeOf[pocket.door], forest.rank[pocket.inside.front()],
                static_cast<int>(pocket.inside.size())};
        std::ranges::copy_if(graph.beans, std::back_inserter(den.beans),
                             [&](int node) { return isInside(node, den); });
        const bool addsNothing =
            std::ranges::any_of(m_dens, [&](const Den &inner) { return inner.beans == den.beans; });
        if (!den.beans.empty() && !addsNothing
            && std::ranges::none_of(graph.body, [&](int laid) { return isInside(laid / 4, den); }))
            m_dens.push_back(std::move(den));
    }
}

std::vector<const Dens::Den *> Dens::possibleLast() const
{
    std::vector<const Den *> possible;
    for (const Den &last : m_dens) {
        std::vector<const Den *> others;
        for (const Den &den : m_dens) {
            if (!den.holds(last))
                others.push_back(&den);
        }
        if (std::ranges::none_of(others, [&](const Den *den) { return last.holds(*den); })
            && canLeaveAll(others))
            possible.push_back(&last);
    }
    return possible;
}

std::vector<int> Dens::lastBeans() const
{
    const std::vector<const Den *> possible = possibleLast();
    if (!m_beansInDeadEnds.empty() || possible.size() != 1
        || possible.front()->size + 1 >= m_graph.fullLength(0))
        return m_beansInDeadEnds;
    return possible.front()->beans;
}

QList<Cell> Dens::doors() const
{
    QList<Cell> cells;
    for (const Den &den : m_dens)
        cells.append(m_graph.cells[den.door]);
    return cells;
}

// From the last to be left to the first. When the tail clears a den's door, the snake has its full
// length and has eaten the beans of all the earlier ones. Each of the den's own then adds at least
// one.
bool Dens::canLeaveAll(std::vector<const Den *> dens) const
{
    while (!dens.empty()) {
        std::vector<const Den *> outermost = dens;
        std::erase_if(outermost, [&](const Den *den) {
            return std::ranges::any_of(
                dens, [den](const Den *other) { return other != den && other->holds(*den); });
        });
        qint64 beans = 0;
        for (const Den *den : outermost)
            beans += std::ssize(den->beans);
        const auto last = std::ranges::find_if(outermost, [&](const Den *den) {
            const qint64 own = std::ssize(den->beans);
            return m_graph.startFullLength + m_graph.growth * (beans - own)
                       + std::min(m_graph.growth, 1) * own
                   <= den->size + 1;
        });
        if (last == outermost.end())
            return false;
        std::erase(dens, *last);
    }
    return true;
}

} // namespace beansnake
