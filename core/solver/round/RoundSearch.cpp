#include "core/solver/round/RoundSearch.h"

namespace beansnake {

using enum EdgeChoices::State;

RoundSearch::RoundSearch(const CellGraph &graph)
    : m_graph(graph)
    , m_choices(graph)
    , m_cover(graph, m_choices)
    , m_isPossible(graph.nodeCount() > 0 && m_choices.begin())
    , m_blame(graph.nodeCount())
{
}

RoundSearch::Outcome RoundSearch::search(Budget &budget, const std::vector<int> &path)
{
    const std::size_t mark = m_choices.mark();
    bool fits = m_isPossible;
    for (std::size_t index = 1; index < path.size() && fits; ++index)
        fits = m_choices.choose(m_graph.edgeBetween(path[index - 1], path[index]), In);
    const Outcome outcome = fits ? explore(budget) : Outcome::None;
    m_choices.takeBackTo(mark);
    return outcome;
}

std::vector<int> RoundSearch::knots() const
{
    const int most = m_blame.empty() ? 0 : std::ranges::max(m_blame);
    std::vector<int> nodes;
    for (int node = 0; node < m_graph.nodeCount(); ++node) {
        if (m_blame[node] > most / 2)
            nodes.push_back(node);
    }
    return nodes;
}

RoundSearch::Outcome RoundSearch::explore(Budget &budget)
{
    std::vector<Decision> decisions;
    int patience = 8;
    int failures = 0;
    m_lastFailedEdge = CellGraph::none;
    for (bool holds = true; budget.spend(holds ? costOfALook() / 32 + 2 : 2);) {
        std::optional<Decision> next;
        if (holds && canBalanceColours()) {
            const bool mayTakeOddEdges = std::ranges::any_of(
                m_graph.oddEdges, [this](int edge) { return m_choices[edge] == Free; });
            const bool isWhole = m_cover.mend(budget, mayTakeOddEdges) == 0;
            if (isWhole && m_cover.joinLoops() == 1)
                return Outcome::Found;
            if (!budget.spend(costOfALook() / (isWhole ? 2 : 16)))
                break;
            if (!isWhole && mayTakeOddEdges && m_cover.moveLooseEndsToOddEdges(budget))
                next = oddEdgeForLooseEnds();
            else if (isWhole && (mayTakeOddEdges || chooseCertainEdges()) && !hasPocket())
                next = wayOutOfALoop();
        }
        if (next && next->edge != CellGraph::none) {
            decisions.push_back(*next);
            holds = m_choices.choose(next->edge, In);
            continue;
        }
        if (decisions.empty())
            return Outcome::None;

        // The other choice then holds for as long as the decisions before it do.
        const Decision last = decisions.back();
        decisions.pop_back();
        m_lastFailedEdge = last.edge;
        for (const int node : m_graph.ends[last.edge])
            ++m_blame[node];
        m_choices.takeBackTo(last.mark);
        holds = m_choices.choose(last.edge, Out);
        if (++failures > patience && !decisions.empty()) {
            m_choices.takeBackTo(decisions.front().mark);
            decisions.clear();
            holds = true;
            failures = 0;
            patience += patience / 8;
        }
    }
    return Outcome::Unknown;
}

// An odd edge takes up two ends of one colour, and each other edge one of either.
bool RoundSearch::canBalanceColours() const
{
    int least = 2 * static_cast<int>(std::ranges::count(m_graph.isDark, 1)) - m_graph.nodeCount();
    int most = least;
    for (const int edge : m_graph.oddEdges) {
        const int change = m_graph.isDark[m_graph.ends[edge][0]] != 0 ? -1 : 1;
        least += m_choices[edge] == In || (m_choices[edge] == Free && change < 0) ? change : 0;
        most += m_choices[edge] == In || (m_choices[edge] == Free && change > 0) ? change : 0;
    }
    return least <= 0 && most >= 0;
}

RoundSearch::Decision RoundSearch::oddEdgeForLooseEnds()
{
    Decision best{m_choices.mark(), CellGraph::none};
    int highest = 0;
    for (const int edge : m_graph.oddEdges) {
        const int merit =
            static_cast<int>(std::ranges::count_if(
                m_graph.ends[edge], [this](int node) { return m_cover.isLoose(node); }))
            * (1'000 + m_random.below(900));
        if (m_choices[edge] == Free && merit > highest) {
            highest = merit;
            best.edge = edge;
        }
    }
    return best;
}

bool RoundSearch::chooseCertainEdges()
{
    // The cover keeps to these, so they can only clash by closing one of its loops.
    return std::ranges::all_of(m_cover.certainEdges(), [this](const auto &certain) {
        return m_choices.choose(certain.first, certain.second);
    });
}

bool RoundSearch::hasPocket() const
{
    const auto isPassable = [this](int edge) { return m_choices[edge] != Out; };
    const DepthFirst forest(m_graph,
                            [&](int, CellGraph::Link link) { return isPassable(link.edge); });
    return !findPockets(m_graph, forest, isPassable).empty();
}

RoundSearch::Decision RoundSearch::wayOutOfALoop()
{
    Decision best{m_choices.mark(), m_lastFailedEdge};
    if (best.edge != CellGraph::none && m_choices[best.edge] == Free)
        return best;

    std::vector<int> crossings;
    std::vector<int> exits(m_graph.nodeCount());
    for (int edge = 0; edge < m_graph.edgeCount(); ++edge) {
        const auto [first, second] = m_graph.ends[edge];
        if (m_choices[edge] != Out && m_cover.loopOf(first) != m_cover.loopOf(second)) {
            ++exits[m_cover.loopOf(first)];
            ++exits[m_cover.loopOf(second)];
            crossings.push_back(edge);
        }
    }
    best.edge = CellGraph::none;
    qint64 highest = -1;
    for (const int edge : crossings) {
        const auto [first, second] = m_graph.ends[edge];
        const qint64 urgency =
            qint64{1 + m_blame[first] + m_blame[second]} * (4'096 + m_random.below(1'024))
            / std::min(exits[m_cover.loopOf(first)], exits[m_cover.loopOf(second)]);
        // Narrowing may have chosen one already, which leaves the cover to be mended.
        if (m_choices[edge] == In)
            return {best.mark, edge};
        if (urgency > highest) {
            highest = urgency;
            best.edge = edge;
        }
    }
    return best;
}

} // namespace beansnake
