#include "core/solver/Refutation.h"

namespace beansnake {

namespace {

std::vector<char> reachableArcs(const Puzzle &puzzle)
{
    std::vector<char> reached(puzzle.links.size());
    std::vector<int> open{puzzle.startArc()};
    while (!open.empty()) {
        const int arc = open.back();
        open.pop_back();
        puzzle.forEachStep(arc, [&](int step) {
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
std::optional<Reason> beansInTwoDeadEnds(const Puzzle &puzzle, const std::vector<char> &reached)
{
    std::vector<char> isTrapped(puzzle.nodeCount());
    for (const int node : puzzle.beans)
        isTrapped[node] =
            anyArcOf(node, [&](int arc) { return reached[arc] && !puzzle.isDoomed[arc]; }) ? 0 : 1;

    std::vector<int> most(puzzle.links.size());
    std::vector<int> onward(puzzle.links.size(), Puzzle::none);
    int best = Puzzle::none;
    for (const int arc : puzzle.doomedArcs) {
        puzzle.forEachStep(arc, [&](int step) {
            if (most[step] > most[arc]) {
                most[arc] = most[step];
                onward[arc] = step;
            }
        });
        most[arc] += isTrapped[arc / 4];
        if (reached[arc] && (best == Puzzle::none || most[arc] > most[best]))
            best = arc;
    }
    if (best == Puzzle::none || most[best] >= std::ranges::count(isTrapped, 1))
        return std::nullopt;

    int last = best;
    for (int arc = best; arc != Puzzle::none; arc = onward[arc]) {
        isTrapped[arc / 4] = 0;
        last = arc;
    }
    const auto other = std::ranges::find(isTrapped, 1) - isTrapped.begin();
    return Reason{Reason::Code::DeadEnds, {puzzle.cells[last / 4], puzzle.cells[other]}};
}

// If the cells can be coloured like a chessboard, a path takes the two colours in turn. The
// colouring is made on the graph itself, since portals and odd wrapping sides can rule one out.
std::optional<Reason> coloursDoNotFit(const Puzzle &puzzle)
{
    std::vector<int> colour(puzzle.nodeCount(), Puzzle::none);
    std::vector<int> queue{puzzle.startArc() / 4};
    colour[queue.front()] = 0;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const int node = queue[index];
        for (int way = 0; way < 4; ++way) {
            const int next = puzzle.next(node, way);
            if (next != Puzzle::none && colour[next] == colour[node])
                return std::nullopt;
            if (next != Puzzle::none
                && std::exchange(colour[next], 1 - colour[node]) == Puzzle::none)
                queue.push_back(next);
        }
    }
    for (const int shade : {0, 1}) {
        Reason reason{Reason::Code::Colours};
        for (const int node : puzzle.beans) {
            if (colour[node] == shade)
                reason.cells.append(puzzle.cells[node]);
        }
        // Each of these beans is entered from another cell of the other colour.
        if (reason.cells.size() > std::ranges::count(colour, 1 - shade))
            return reason;
    }
    return std::nullopt;
}

} // namespace

bool neverReusesCells(const Puzzle &puzzle)
{
    const int spareCells = puzzle.nodeCount() - 1 - (puzzle.growth > 0 ? puzzle.beanCount() : 0);
    return puzzle.body.size() == 1 && spareCells < puzzle.startFullLength - 1;
}

std::optional<Reason> refute(const Puzzle &puzzle)
{
    const std::vector<char> reached = reachableArcs(puzzle);
    Reason behind{Reason::Code::NoWayToTurn};
    for (const int node : puzzle.beans) {
        if (!anyArcOf(node, [&](int arc) { return reached[arc] != 0; }))
            behind.cells.append(puzzle.cells[node]);
    }
    if (!behind.cells.isEmpty())
        return behind;
    if (auto reason = beansInTwoDeadEnds(puzzle, reached))
        return reason;
    return neverReusesCells(puzzle) ? coloursDoNotFit(puzzle) : std::nullopt;
}

} // namespace beansnake
