#include "core/solver/beans/BeamSearch.h"

#include <limits>

namespace beansnake {

namespace {

/// The snakes of one move. Each has a block of words: a bit for each node that it covers, then a
/// ring with the way that it went at each time.
class Generation
{
public:
    struct Snake
    {
        int arc = 0;
        int set = BeanSets::all;
        int tailNode = 0;
        int tailTime = 0;
    };

    explicit Generation(const BeanGraph &graph)
        : m_graph(&graph)
        , m_ringStart((graph.nodeCount() + 63) / 64)
        , m_ringSize(static_cast<int>(
              std::bit_ceil<unsigned>(std::min(graph.nodeCount(), graph.fullLength(0)) + 32)))
        , m_stride(m_ringStart + m_ringSize / 32)
    {
    }

    int stride() const { return m_stride; }
    const std::vector<Snake> &snakes() const { return m_snakes; }
    bool covers(int snake, int node) const
    {
        return ((block(snake)[node / 64] >> (node % 64)) & 1U) != 0;
    }

    void clear()
    {
        m_snakes.clear();
        m_words.clear();
    }

    void addStart()
    {
        m_snakes.push_back({.tailNode = m_graph->body.front() / 4});
        m_words.resize(m_stride);
        for (int time = 0; time <= m_graph->startTime(); ++time)
            lay(m_graph->body[time], time);
    }

    void addChild(const Generation &parents, int parent, int arc, int set, int time, int fullLength)
    {
        Snake &snake = m_snakes.emplace_back(parents.m_snakes[parent]);
        m_words.insert(m_words.end(), parents.block(parent), parents.block(parent) + m_stride);
        snake.set = set;
        const bool tailMoves = tailLeaves(time - snake.tailTime, fullLength);
        if (tailMoves)
            newest()[snake.tailNode / 64] &= ~(std::uint64_t{1} << (snake.tailNode % 64));
        lay(arc, time);
        if (tailMoves) {
            const int slot = ++snake.tailTime & (m_ringSize - 1);
            snake.tailNode = m_graph->next(
                snake.tailNode,
                static_cast<int>((newest()[m_ringStart + slot / 32] >> (slot % 32 * 2)) & 3U));
        }
    }

private:
    const std::uint64_t *block(int snake) const
    {
        return m_words.data() + qsizetype{snake} * m_stride;
    }
    std::uint64_t *newest() { return m_words.data() + m_words.size() - m_stride; }

    void lay(int arc, int time)
    {
        m_snakes.back().arc = arc;
        newest()[arc / 4 / 64] |= std::uint64_t{1} << (arc / 4 % 64);
        const int slot = time & (m_ringSize - 1);
        std::uint64_t &word = newest()[m_ringStart + slot / 32];
        word = (word & ~(std::uint64_t{3} << (slot % 32 * 2)))
               | (static_cast<std::uint64_t>(arc % 4) << (slot % 32 * 2));
    }

    const BeanGraph *m_graph;
    int m_ringStart;
    int m_ringSize;
    int m_stride;
    std::vector<Snake> m_snakes;
    std::vector<std::uint64_t> m_words;
};

struct Candidate
{
    qint64 cost = 0;
    int parent = 0;
    int arc = 0;
    int set = 0;

    bool operator<(const Candidate &other) const
    {
        return std::tie(cost, parent, arc) < std::tie(other.cost, other.parent, other.arc);
    }
};

/// Each snake is remembered as its parent's index * 4 + its way.
Moves movesTo(const std::vector<std::vector<int>> &history, int last)
{
    Moves moves{directionOfArc(last)};
    for (auto generation = history.rbegin(); generation != history.rend(); ++generation) {
        last = (*generation)[last / 4];
        moves.prepend(directionOfArc(last));
    }
    return moves;
}

} // namespace

std::optional<Moves> searchBeam(const BeanGraph &graph, BeanSets &sets, Guide &guide, int width,
                                int moveLimit, Budget &budget, Random &random)
{
    Generation parents(graph);
    Generation children(graph);
    parents.addStart();
    std::vector<std::vector<int>> history;
    std::vector<Candidate> candidates;
    // By hash: a clash only makes a snake seem less special than it is.
    std::vector<int> alike(std::bit_ceil<std::size_t>(width * qsizetype{16}));
    const auto beansInDeadEnds = std::ranges::count_if(graph.beans, [&](int node) {
        return std::ranges::count(std::span(graph.isDoomed).subspan(node * std::size_t{4}, 4), 1)
               > 0;
    });
    int fewestBeans = graph.beanCount();
    int lastProgress = 0;

    for (int move = 1;
         move < moveLimit && move - lastProgress <= 2 * graph.nodeCount() && !sets.isFull();
         ++move) {
        const int time = graph.startTime() + move;
        std::optional<int> win;
        candidates.clear();
        std::ranges::fill(alike, 0);
        for (int parent = 0; parent < std::ssize(parents.snakes()) && !win; ++parent) {
            if (!budget.spend(4 + parents.stride() / 48))
                return std::nullopt;
            const Generation::Snake snake = parents.snakes()[parent];
            const bool tailMoves =
                tailLeaves(time - snake.tailTime, graph.fullLength(sets.count(snake.set)));
            graph.forEachStep(snake.arc, [&](int arc) {
                if (parents.covers(parent, arc / 4) && !(tailMoves && arc / 4 == snake.tailNode))
                    return;
                const int set = sets.after(snake.set, arc / 4);
                if (sets.count(set) == 0) {
                    win = parent * 4 + arc % 4;
                    return;
                }
                if (graph.isDoomed[arc] != 0 && sets.count(set) > beansInDeadEnds)
                    return;
                const qint64 estimate = guide.estimate(arc, set);
                if (move + estimate / Guide::unit >= moveLimit + qint64{moveLimit} / 16)
                    return;
                int &twins = alike[Random(qint64{set} * 262'144 + arc).next() & (alike.size() - 1)];
                candidates.push_back(
                    {estimate + qint64{twins++} * Guide::unit * 2 + random.below(Guide::unit / 4),
                     parent, arc, set});
            });
        }
        if (win)
            return movesTo(history, *win);
        if (candidates.empty())
            break;

        const auto kept = candidates.begin() + std::min<qsizetype>(width, std::ssize(candidates));
        std::nth_element(candidates.begin(), kept - 1, candidates.end());
        std::sort(candidates.begin(), kept);
        children.clear();
        std::vector<int> &origins = history.emplace_back();
        for (const Candidate &candidate : std::span(candidates.begin(), kept)) {
            const int beansLeft = sets.count(candidate.set);
            children.addChild(parents, candidate.parent, candidate.arc, candidate.set, time,
                              graph.fullLength(beansLeft));
            origins.push_back(candidate.parent * 4 + candidate.arc % 4);
            lastProgress = beansLeft < fewestBeans ? move : lastProgress;
            fewestBeans = std::min(fewestBeans, beansLeft);
        }
        std::swap(parents, children);
    }
    return std::nullopt;
}

} // namespace beansnake
