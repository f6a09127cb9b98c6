#include "core/pilot/RoundPilot.h"

#include "core/solver/search/SolveOptions.h"

namespace beansnake {

namespace {

bool canFollowItsTail(const Situation &situation)
{
    return situation.growth <= 1 && situation.growthOwed == 0;
}

} // namespace

RoundPilot::RoundPilot(const Arena &arena, const FloorGraph &floor)
    : m_floor(floor)
    , m_graph(arena)
    , m_search(m_graph)
    , m_openNodes(m_graph.nodeAt.values().begin(), m_graph.nodeAt.values().end())
{
}

Nodes RoundPilot::plan(const Situation &whole, Random &random,
                       const std::function<bool()> &shouldStop)
{
    if (!m_hasFoundOne) {
        Budget budget(defaultBudget, shouldStop);
        m_hasFoundOne = m_search.search(budget) == RoundSearch::Outcome::Found;
        m_isOfUse = m_hasFoundOne || shouldStop();
    }
    // A bean in a dead end is a trap.
    Situation situation = whole;
    std::erase_if(situation.beans, [this](int node) { return openNode(node) == CellGraph::none; });
    if (!m_hasFoundOne || situation.beans.empty())
        return {};
    if (openNode(situation.head()) == CellGraph::none) {
        const Nodes way = directPath(situation, random);
        return way.empty() ? way : Nodes{way.front()};
    }

    if (!m_round || !holds(*m_round, situation))
        m_round = roundFor(situation,
                           situation.length() < 3 ? defaultBudget : 200 * m_search.costOfALook(),
                           shouldStop);
    Nodes safe = m_round ? pathAlong(*m_round, situation) : Nodes();
    Nodes best;
    auto fewestMoves = safe.empty() ? std::numeric_limits<std::size_t>::max() : safe.size();
    const int tries = std::clamp(10'000 / m_graph.nodeCount(), 2, 12);
    for (int attempt = 0; attempt < tries && !shouldStop(); ++attempt) {
        Nodes path = directPath(situation, random);
        if (path.empty() || path.size() >= fewestMoves)
            break;
        if (attempt % 2 == 1 && !safe.empty())
            path.resize(1 + random.below(std::ssize(path)));
        const Situation after = situation.after(path);
        const std::optional<Round> round = roundFor(after, 7 * m_search.costOfALook(), shouldStop);
        if (!round)
            continue;
        const std::size_t moves =
            path.size() + (situation.hasBean(path.back()) ? 0 : pathAlong(*round, after).size());
        if (moves < fewestMoves) {
            fewestMoves = moves;
            best = path;
            m_round = round;
        }
    }
    // A little further on, the tail may have made way for a shortcut.
    if (best.empty() && !safe.empty())
        safe.resize(std::max(safe.size() / 6, std::min<std::size_t>(safe.size(), 2)));
    return best.empty() ? safe : best;
}

bool RoundPilot::holds(const Round &round, const Situation &situation) const
{
    int span = 0;
    int segments = 0;
    for (std::size_t index = 1; index < situation.body.size(); ++index) {
        if (openNode(situation.body[index - 1]) != CellGraph::none) {
            span += round.stepsBetween(situation.body[index - 1], situation.body[index]);
            ++segments;
        }
    }
    return round.after(situation.head(), 1) != situation.behind
           && (span == segments || (span < m_graph.nodeCount() && canFollowItsTail(situation)));
}

std::optional<RoundPilot::Round> RoundPilot::roundFor(const Situation &situation, qint64 effort,
                                                      const std::function<bool()> &shouldStop)
{
    Budget budget(effort, shouldStop);
    if (m_search.search(budget, openBody(situation)) != RoundSearch::Outcome::Found)
        return std::nullopt;
    std::vector<int> nodes = m_search.round(0);
    for (int sense = 0; sense < 2; ++sense, std::ranges::reverse(nodes)) {
        Round round{{}, std::vector<int>(m_floor.size())};
        for (const int node : nodes) {
            round.nodes.push_back(m_floor.nodeAt(m_graph.cells[node]));
            round.places[round.nodes.back()] = static_cast<int>(round.nodes.size()) - 1;
        }
        if (holds(round, situation))
            return round;
    }
    return std::nullopt;
}

Nodes RoundPilot::directPath(const Situation &situation, Random &random) const
{
    std::vector<int> freeAt(m_floor.size());
    for (int segment = 0; segment < situation.length(); ++segment)
        freeAt[situation.body[segment]] = situation.freeAt(segment);
    Nodes cameFrom(m_floor.size(), noNode);
    cameFrom[situation.head()] = situation.head();
    QList<int> layer{situation.head()};
    for (int time = 1; !layer.isEmpty(); ++time) {
        random.shuffle(layer);
        for (const int node : std::exchange(layer, {})) {
            for (const int next : m_floor.neighbours(node)) {
                const bool entersDeadEnd = next != noNode && openNode(next) == CellGraph::none
                                           && openNode(node) != CellGraph::none;
                if (next == noNode || entersDeadEnd || cameFrom[next] != noNode
                    || freeAt[next] > time || (time == 1 && next == situation.behind))
                    continue;
                cameFrom[next] = node;
                layer.append(next);
                if (!situation.hasBean(next))
                    continue;
                Nodes path(time, next);
                for (int index = time - 1; index > 0; --index)
                    path[index - 1] = cameFrom[path[index]];
                return path;
            }
        }
    }
    return {};
}

Nodes RoundPilot::pathAlong(const Round &round, const Situation &situation) const
{
    const int head = situation.head();
    int toBean = m_graph.nodeCount();
    for (const int bean : situation.beans)
        toBean = std::min(toBean, round.stepsBetween(head, bean));
    // A long snake loses more by the gaps that it leaves, where beans then appear, than it gains.
    const bool skips = canFollowItsTail(situation)
                       && situation.length() * 5 < m_graph.nodeCount() * 2
                       && openNode(situation.body.front()) != CellGraph::none;
    const int toTail =
        situation.length() > 1 ? round.stepsBetween(head, situation.body.front()) : toBean;

    // The fewest moves to each place up to the bean. A skip never passes the tail as it lies now.
    std::vector<int> moves(toBean + 1, m_graph.nodeCount());
    std::vector<int> cameFrom(toBean + 1);
    moves[0] = 0;
    for (int place = 0; place < toBean; ++place) {
        for (const int next : m_floor.neighbours(round.after(head, place))) {
            if (next == noNode || openNode(next) == CellGraph::none
                || (place == 0 && next == situation.behind))
                continue;
            const int to = round.stepsBetween(head, next);
            const bool isOpen =
                to == place + 1 || (skips && to > place && to <= std::min(toBean, toTail));
            if (isOpen && moves[place] + 1 < moves[to]) {
                moves[to] = moves[place] + 1;
                cameFrom[to] = place;
            }
        }
    }
    Nodes path(moves[toBean]);
    for (int place = toBean; place > 0; place = cameFrom[place])
        path[moves[place] - 1] = round.after(head, place);
    return path;
}

std::vector<int> RoundPilot::openBody(const Situation &situation) const
{
    std::vector<int> nodes;
    for (const int node : situation.body) {
        if (openNode(node) != CellGraph::none)
            nodes.push_back(openNode(node));
    }
    return nodes;
}

} // namespace beansnake
