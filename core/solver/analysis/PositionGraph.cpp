#include "core/solver/analysis/PositionGraph.h"

#include <unordered_set>

namespace beansnake {

std::optional<PositionGraph> PositionGraph::of(const PieceSpace &space, int memory, Budget &budget)
{
    using Word = PieceSpace::Word;
    constexpr std::size_t mostBytes = 150'000'000;
    constexpr std::size_t bytesANode = 100;

    PositionGraph graph;
    std::vector<Word> store;
    std::vector<std::size_t> ends{0};
    const auto wordsOf = [&](int node) {
        return PieceSpace::Words(store).subspan(ends[node], ends[node + 1] - ends[node]);
    };
    const auto hash = [&](int node) { return PieceSpace::hashOf(wordsOf(node)); };
    const auto equal = [&](int node, int other) {
        return std::ranges::equal(wordsOf(node), wordsOf(other));
    };
    std::unordered_set<int, decltype(hash), decltype(equal)> known(1'024, hash, equal);
    const auto nodeFor = [&](const std::vector<Word> &words) {
        store.insert(store.end(), words.begin(), words.end());
        ends.push_back(store.size());
        const auto [entry, isNew] = known.insert(static_cast<int>(graph.m_nodes.size()));
        const PieceSpace::Position position(space, words);
        if (isNew) {
            graph.m_nodes.push_back({.head = position.head(),
                                     .beansLeft = position.beansLeft(),
                                     .isWon = position.isWon()});
        } else {
            ends.pop_back();
            store.resize(ends.back());
        }
        return *entry;
    };

    std::vector<Word> next(space.start().words().begin(), space.start().words().end());
    space.forget(next, memory);
    nodeFor(next);
    for (int node = 0; node < std::ssize(graph.m_nodes); ++node) {
        for (int way = 0; way < 4 && (node == 0 || !graph.m_nodes[node].isWon); ++way) {
            if (!space.step({space, wordsOf(node)}, allDirections[way], memory, next))
                continue;
            if (!budget.spend(2 * PieceSpace::costOf(next))
                || store.size() * sizeof(Word) + ends.size() * bytesANode > mostBytes)
                return std::nullopt;
            const int reached = nodeFor(next);
            graph.m_nodes[node].next[way] = reached;
        }
    }
    graph.findWinnable();
    return graph;
}

void PositionGraph::findWinnable()
{
    // The moves that lead to each node, as linked lists of node * 4 + way.
    std::vector<int> firstInto(m_nodes.size(), none);
    std::vector<int> nextInto(m_nodes.size() * 4, none);
    std::vector<int> waiting;
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        for (int way = 0; way < 4; ++way) {
            if (const int to = m_nodes[node].next[way]; to != none)
                nextInto[node * 4 + way] = std::exchange(firstInto[to], node * 4 + way);
        }
        m_nodes[node].canWin = m_nodes[node].isWon;
        if (m_nodes[node].isWon)
            waiting.push_back(node);
    }
    while (!waiting.empty()) {
        const int node = waiting.back();
        waiting.pop_back();
        for (int move = firstInto[node]; move != none; move = nextInto[move]) {
            if (!std::exchange(m_nodes[move / 4].canWin, true))
                waiting.push_back(move / 4);
        }
    }
}

} // namespace beansnake
