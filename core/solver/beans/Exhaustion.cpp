#include "core/solver/beans/Exhaustion.h"

#include "core/solver/search/FlatTable.h"

#include <deque>

namespace beansnake {

namespace {

/// What two words hold, at two bits a segment.
constexpr int longestBody = 64;

struct State
{
    /// The way by which each segment was entered, from the head in the lowest bits.
    std::array<std::uint64_t, 2> ways{};
    int set = 0;
    quint16 head = 0;
    quint16 length = 0;

    int way(int segment) const
    {
        return static_cast<int>((ways[segment / 32] >> (segment % 32 * 2)) & 3U);
    }

    State after(int arc, int nextSet, int nextLength) const
    {
        State next{
            {(ways[0] << 2U) | static_cast<unsigned>(arc % 4), (ways[1] << 2U) | (ways[0] >> 62U)},
            nextSet,
            static_cast<quint16>(arc / 4),
            static_cast<quint16>(nextLength)};
        // How the tail came to its cell no longer matters, unless it is also the head.
        const int kept = std::max(1, nextLength - 1);
        next.ways[kept / 32] &= (std::uint64_t{1} << (kept % 32 * 2)) - 1;
        next.ways[1] = kept < 32 ? 0 : next.ways[1];
        return next;
    }

    bool isEmpty() const { return length == 0; }
    std::uint64_t hash() const
    {
        return Random(ways[0] ^ (ways[1] * 31)).next() + (static_cast<std::uint64_t>(set) << 24U)
               + head * 97ULL + length;
    }
    bool sameKey(const State &other) const
    {
        return ways == other.ways && set == other.set && head == other.head
               && length == other.length;
    }
};

bool bitesItself(const BeanGraph &graph, const State &state)
{
    int node = state.head;
    for (int segment = 0; segment + 1 < state.length; ++segment) {
        node = graph.next(node, reversed(state.way(segment)));
        if (node == state.head)
            return true;
    }
    return false;
}

} // namespace

Exhaustion::Finding Exhaustion::search()
{
    if (m_longest > longestBody)
        return {};
    const std::optional<Finding> finding = searchWithin(m_longest);
    if (finding)
        m_longest = m_longest == longestBody ? longestBody + 1
                                             : std::min(longestBody, m_longest + 2 + m_longest / 4);
    return finding.value_or(Finding());
}

std::optional<Exhaustion::Finding> Exhaustion::searchWithin(int longest)
{
    State start;
    for (const int arc : m_graph.body)
        start = start.after(arc, BeanSets::all, std::min(start.length + 1, longest));

    FlatTable<State> seen;
    std::deque<std::pair<State, int>> open{{start, 0}};
    Moves moves;
    while (!open.empty()) {
        const auto [state, depth] = open.back();
        open.pop_back();
        moves.resize(depth);
        if (depth > 0)
            moves.last() = allDirections[state.way(0)];
        if (m_sets.count(state.set) == 0)
            return Finding{.candidate = moves};

        bool isFull = m_sets.isFull();
        const std::size_t firstChild = open.size();
        m_graph.forEachStep(state.head * 4 + state.way(0), [&, parent = state,
                                                            childDepth = depth + 1](int arc) {
            const int set = m_sets.after(parent.set, arc / 4);
            const State child =
                parent.after(arc, set,
                             lengthAfter(parent.length,
                                         std::min(m_graph.fullLength(m_sets.count(set)), longest)));
            if (bitesItself(m_graph, child))
                return;
            const auto [entry, isNew] = seen.insert(child);
            isFull = isFull || entry == nullptr;
            if (isNew)
                open.emplace_back(child, childDepth);
        });
        // Eating goes first, which finds the short snake's wins sooner.
        for (std::size_t index = firstChild; index < open.size(); ++index) {
            if (open[index].first.set != state.set)
                std::swap(open[index], open.back());
        }
        if (isFull || !m_budget.spend(3 + state.length / 8))
            return std::nullopt;
    }
    return Finding{.isUnwinnable = true};
}

} // namespace beansnake
