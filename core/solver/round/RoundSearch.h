#pragma once

#include "core/level/Random.h"
#include "core/solver/round/LoopCover.h"

namespace beansnake {

/// Finds a round, or proves that there is none.
///
/// It keeps a cover of loops, and joins those that it can. A loop that is left must be left by some
/// edge, so it tries one such edge first in and then out. It turns first to where it has failed
/// most, and begins again now and then, so that a knot in one corner is not met again and again.
class RoundSearch
{
public:
    enum class Outcome : std::uint8_t { Found, None, Unknown };

    explicit RoundSearch(const CellGraph &graph);
    Q_DISABLE_COPY_MOVE(RoundSearch)
    ~RoundSearch() = default;

    /// For a round that holds that path of nodes.
    Outcome search(Budget &budget, const std::vector<int> &path = {});
    /// After one was found, from that node on.
    std::vector<int> round(int from) const { return m_cover.loopThrough(from); }
    /// Where it has failed most.
    std::vector<int> knots() const;
    /// What one look at the whole graph costs of the budget.
    qint64 costOfALook() const { return 10 + m_graph.nodeCount() * 2; }

private:
    struct Decision
    {
        std::size_t mark = 0;
        int edge = 0;
    };

    Outcome explore(Budget &budget);
    bool canBalanceColours() const;
    Decision oddEdgeForLooseEnds();
    bool chooseCertainEdges();
    bool hasPocket() const;
    Decision wayOutOfALoop();

    const CellGraph &m_graph;
    EdgeChoices m_choices;
    LoopCover m_cover;
    bool m_isPossible;
    /// For each node, raised by each failure there.
    std::vector<int> m_blame;
    int m_lastFailedEdge = CellGraph::none;
    Random m_random{1};
};

} // namespace beansnake
