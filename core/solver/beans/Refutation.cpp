#include "core/solver/beans/Refutation.h"

namespace beansnake {

namespace {

std::vector<char> reachableArcs(const BeanGraph &graph)
{
    std::vector<char> reached(graph.links.size());
    std::vector<int> open{graph.startArc()};
    while (!open.empty()) {
        const int arc = open.back();
        open.pop_back();
        graph.forEachStep(arc, [&](int step) {
            if (std::exchange(reached[step], 1) == 0)
                open.push_back(step);
        });
    }
    return reached;
}

template <typename Test>
bool anyArcOf(int node, Test test)
{
    return test(node * 4) || test(node * 4 + 1) || test(node * 4 + 2) || test(node * 4 + 3);
}

// A walk that has entered a dead end never leaves it, so all the beans that can only be reached in
// dead ends must lie on one walk. The walk with most of them is found from the ends backwards.
std::optional<Reason> beansInTwoDeadEnds(const BeanGraph &graph, const std::vector<char> &reached)
{
    std::vector<char> isTrapped(graph.nodeCount());
    for (const int node : graph.beans)
        isTrapped[node] =
            anyArcOf(node, [&](int arc) { return reached[arc] && !graph.isDoomed[arc]; }) ? 0 : 1;

    std::vector<int> most(graph.links.size());
    std::vector<int> onward(graph.links.size(), BeanGraph::none);
    int best = BeanGraph::none;
    for (const int arc : graph.doomedArcs) {
        graph.forEachStep(arc, [&](int step) {
            if (most[step] > most[arc]) {
                most[arc] = most[step];
                onward[arc] = step;
            }
        });
        most[arc] += isTrapped[arc / 4];
        if (reached[arc] && (best == BeanGraph::none || most[arc] > most[best]))
            best = arc;
    }
    if (best == BeanGraph::none || most[best] >= std::ranges::count(isTrapped, 1))
        return std::nullopt;

    int last = best;
    for (int arc = best; arc != BeanGraph::none; arc = onward[arc]) {
        isTrapped[arc / 4] = 0;
        last = arc;
    }
    const auto other = std::ranges::find(isTrapped, 1) - isTrapped.begin();
    return Reason{Reason::Code::DeadEnds, {graph.cells[last / 4], graph.cells[other]}};
}

// If the cells can be coloured like a chessboard, a path takes the two colours in turn. The
// colouring is made on the graph itself, since portals and odd wrapping sides can rule one out.
std::optional<Reason> coloursDoNotFit(const BeanGraph &graph)
{
    std::vector<int> colour(graph.nodeCount(), BeanGraph::none);
    std::vector<int> queue{graph.startArc() / 4};
    colour[queue.front()] = 0;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const int node = queue[index];
        for (int way = 0; way < 4; ++way) {
            const int next = graph.next(node, way);
            if (next != BeanGraph::none && colour[next] == colour[node])
                return std::nullopt;
            if (next != BeanGraph::none
                && std::exchange(colour[next], 1 - colour[node]) == BeanGraph::none)
                queue.push_back(next);
        }
    }
    for (const int shade : {0, 1}) {
        Reason reason{Reason::Code::Colours};
        for (const int node : graph.beans) {
            if (colour[node] == shade)
                reason.cells.append(graph.cells[node]);
        }
        // Each of these beans is entered from another cell of the other colour.
        if (reason.cells.size() > std::ranges::count(colour, 1 - shade))
            return reason;
    }
    return std::nullopt;
}

} // namespace

bool neverReusesCells(const BeanGraph &graph)
{
    const int spareCells = graph.nodeCount() - 1 - (graph.growth > 0 ? graph.beanCount() : 0);
    return graph.body.size() == 1 && spareCells < graph.startFullLength - 1;
}

std::optional<Reason> refute(const BeanGraph &graph)
{
    const std::vector<char> reached = reachableArcs(graph);
    Reason behind{Reason::Code::NoWayToTurn};
    for (const int node : graph.beans) {
        if (!anyArcOf(node, [&](int arc) { return reached[arc] != 0; }))
            behind.cells.append(graph.cells[node]);
    }
    if (!behind.cells.isEmpty())
        return behind;
    if (auto reason = beansInTwoDeadEnds(graph, reached))
        return reason;
    return neverReusesCells(graph) ? coloursDoNotFit(graph) : std::nullopt;
}

} // namespace beansnake
