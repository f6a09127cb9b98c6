#include "core/solver/pieces/PieceBound.h"

#include "core/solver/search/Findings.h"

namespace beansnake {

PieceBound::PieceBound(const PieceSpace &space, const Outline &outline, qint64 mostEntries,
                       Budget &budget)
    : m_outline(outline)
{
    // The beans that lie furthest from the head and from each other say the most.
    const QList<Cell> &beans = space.beans();
    std::vector<int> gaps(beans.size(), Findings::never);
    QList<Cell> cells;
    for (Cell last = space.start().head();
         cells.size() < beans.size()
         && qint64{outline.spotCount()} << (cells.size() + 1) <= mostEntries;
         last = cells.last()) {
        for (int bean = 0; bean < beans.size(); ++bean)
            gaps[bean] = std::min(gaps[bean], (beans[bean] - last).manhattanLength());
        m_beans.append(static_cast<int>(std::ranges::max_element(gaps) - gaps.begin()));
        cells.append(beans[m_beans.last()]);
    }
    m_coversAllBeans = cells.size() == beans.size();
    const auto isEnd = [&](Cell cell) {
        if (!space.arena().isFinish(cell))
            return false;
        return space.arena().isReachable(cell);
    };
    m_distances = outline.measure(cells, isEnd, budget);
}

int PieceBound::of(const PieceSpace::Position &position) const
{
    int set = 0;
    for (int index = 0; index < m_beans.size(); ++index)
        set |= position.hasItem(m_beans[index]) ? 1 << index : 0;
    const int moves = m_distances[set * m_outline.spotCount() + m_outline.spotOf(position)];
    return moves == Outline::noWay ? Findings::never : std::max(moves, position.beansLeft());
}

} // namespace beansnake
