#include "core/solver/beans/LongPath.h"

namespace beansnake {

namespace {

// The path grows into the free neighbour with the fewest ways out. When its end has none, it is
// rotated: the end joins a neighbour on the path, and the part after that neighbour is reversed,
// which gives a path through the same cells with a new end. Rotations cannot undo a wrong choice
// between two corridors, so now and then a part is cut off to grow again.
class PathGrower
{
public:
    PathGrower(const BeanGraph &graph, Budget &budget, Random &random)
        : m_graph(graph)
        , m_budget(budget)
        , m_random(random)
        , m_position(graph.nodeCount(), offPath)
    {
        for (const int arc : graph.body)
            m_position[arc / 4] = onBody;
        append(graph.startArc() / 4);
    }

    std::vector<int> grow(int leastNodes)
    {
        std::vector<int> best = m_path;
        std::pair bestMerit(0, 0);
        int idleRotations = 0;
        while (m_budget.spend(1)) {
            const bool isDone = m_beans == m_graph.beanCount() && std::ssize(m_path) > leastNodes;
            if (!isDone && extend())
                continue;
            if (const std::pair merit(m_beans, last()); merit > bestMerit) {
                m_budget.spend(std::ssize(m_path) / 256);
                best = m_path;
                bestMerit = merit;
                idleRotations = 0;
            }
            if (isDone)
                break;
            if (++idleRotations > 4 * m_graph.nodeCount()) {
                cutTo(1 + m_random.below(std::ssize(m_path)));
                idleRotations = 0;
            } else if (!rotate()) {
                backOut();
            }
        }
        return std::pair(m_beans, last()) > bestMerit ? m_path : best;
    }

private:
    static constexpr int offPath = -1;
    static constexpr int onBody = -2;

    /// Where a way leads, unless it would be a first move straight back.
    int linkFrom(int position, int way) const
    {
        return position == 0 && way == reversed(m_graph.startArc() % 4)
                   ? BeanGraph::none
                   : m_graph.next(m_path[position], way);
    }

    bool isFree(int node) const { return node != BeanGraph::none && m_position[node] == offPath; }
    int last() const { return static_cast<int>(m_path.size()) - 1; }

    bool extend()
    {
        int best = BeanGraph::none;
        int bestCost = std::numeric_limits<int>::max();
        for (int way = 0; way < 4; ++way) {
            const int node = linkFrom(last(), way);
            if (!isFree(node))
                continue;
            int cost = 0;
            for (int onward = 0; onward < 4; ++onward)
                cost += isFree(m_graph.next(node, onward)) ? 8 : 0;
            // The first pass keeps to one order of ways, which sweeps an open field in rows.
            cost += (m_hasRotated ? m_random.below(8) : way)
                    + (m_graph.isDoomed[node * 4 + way] ? 64 : 0);
            if (cost < bestCost) {
                best = node;
                bestCost = cost;
            }
        }
        if (best != BeanGraph::none)
            append(best);
        return best != BeanGraph::none;
    }

    bool rotate()
    {
        m_hasRotated = true;
        const int end = m_path.back();
        std::array<int, 4> pivots{};
        int count = 0;
        for (int way = 0; way < 4; ++way) {
            const int node = m_graph.next(end, way);
            const int position = node == BeanGraph::none ? offPath : m_position[node];
            if (position >= 0 && position < last() - 1 && linkFrom(position, reversed(way)) == end)
                pivots[count++] = position;
        }
        if (count == 0)
            return false;
        const int first = pivots[m_random.below(count)] + 1;
        m_budget.spend((last() - first) / 64);
        std::reverse(m_path.begin() + first, m_path.end());
        for (int position = first; position <= last(); ++position)
            m_position[m_path[position]] = position;
        return true;
    }

    /// Out of a dead end, to where a rotation is possible again.
    void backOut()
    {
        while (last() > 0 && !rotate())
            cutTo(last());
    }

    void append(int node)
    {
        m_path.push_back(node);
        m_position[node] = last();
        m_beans += m_graph.beanAt[node] != BeanGraph::none ? 1 : 0;
    }

    void cutTo(int size)
    {
        for (; last() >= size; m_path.pop_back()) {
            m_position[m_path.back()] = offPath;
            m_beans -= m_graph.beanAt[m_path.back()] != BeanGraph::none ? 1 : 0;
        }
    }

    const BeanGraph &m_graph;
    Budget &m_budget;
    Random &m_random;
    std::vector<int> m_path;
    std::vector<int> m_position;
    int m_beans = 0;
    bool m_hasRotated = false;
};

} // namespace

LongPath findLongPath(const BeanGraph &graph, int leastNodes, Budget &budget, Random &random)
{
    const std::vector<int> nodes = PathGrower(graph, budget, random).grow(leastNodes);
    LongPath path{{nodes.begin() + 1, nodes.end()}};
    int arc = graph.startArc();
    int beans = 0;
    for (const int node : path.nodes) {
        graph.forEachStep(std::exchange(arc, BeanGraph::none),
                          [&](int step) { arc = step / 4 == node ? step : arc; });
        if (beans < graph.beanCount())
            path.moves.append(directionOfArc(arc));
        beans += graph.beanAt[node] != BeanGraph::none ? 1 : 0;
    }
    path.eatsEveryBean = beans == graph.beanCount();
    return path;
}

} // namespace beansnake
