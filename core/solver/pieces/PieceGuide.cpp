#include "core/solver/pieces/PieceGuide.h"

namespace beansnake {

namespace {

constexpr int mostBeansInATree = 100;

} // namespace

PieceGuide::PieceGuide(const PieceSpace &space, const Outline &outline, const PieceBound &bound,
                       Budget &budget)
    : m_space(space)
    , m_outline(outline)
    , m_bound(bound)
    , m_budget(budget)
{
    constexpr qint64 mostEntries = 24'000'000;
    const QList<Cell> &beans = space.beans();
    if (bound.coversAllBeans() || beans.size() * outline.spotCount() > mostEntries)
        return;
    for (const Cell bean : beans) {
        m_distances.push_back(outline.measure(
            {}, [bean](Cell cell) { return cell == bean; }, budget));
        if (m_distances.back().empty()) {
            m_distances.clear();
            return;
        }
    }
    for (int to = 0; to < beans.size() && beans.size() <= mostBeansInATree; ++to) {
        for (const Cell from : beans) {
            int &least = m_between.emplace_back(Outline::noWay);
            for (const Direction heading : allDirections)
                least =
                    std::min(least, distance(to, from, outline.spotAt(from, heading, ~Switches{})));
        }
    }
}

std::optional<qint64> PieceGuide::rank(const PieceSpace::Position &position, int moveLimit)
{
    const int least = m_bound.of(position);
    if (least >= moveLimit)
        return std::nullopt;
    if (m_bound.coversAllBeans() || position.beansLeft() == 0)
        return least;

    const int spot = m_outline.spotOf(position);
    int nearest = Outline::noWay;
    m_left.clear();
    m_budget.spend(m_space.beans().size() / 24);
    for (int bean = 0; bean < m_space.beans().size(); ++bean) {
        if (!position.hasItem(bean))
            continue;
        const int moves = distance(bean, position.head(), spot);
        if (moves == Outline::noWay)
            return std::nullopt;
        nearest = std::min(nearest, moves);
        m_left.append(bean);
    }
    if (m_isGreedy || m_between.empty())
        return m_left.size() * Outline::noWay + nearest;
    return least + 2 * (nearest + treeThrough(m_left));
}

int PieceGuide::distance(int bean, Cell from, int spot) const
{
    return m_distances.empty() ? (m_space.beans()[bean] - from).manhattanLength()
                               : m_distances[bean][spot];
}

int PieceGuide::treeThrough(const QList<int> &beans)
{
    if (const auto known = m_trees.constFind(beans); known != m_trees.cend())
        return *known;
    m_budget.spend(2 + beans.size() * beans.size() / 60);
    const qsizetype count = m_space.beans().size();
    std::vector<std::pair<int, int>> gapAndBean;
    for (const int bean : beans)
        gapAndBean.emplace_back(gapAndBean.empty() ? 0 : Outline::noWay, bean);
    int total = 0;
    while (!gapAndBean.empty()) {
        std::swap(*std::ranges::min_element(gapAndBean), gapAndBean.back());
        const auto [gap, joined] = gapAndBean.back();
        gapAndBean.pop_back();
        total += gap;
        for (auto &[otherGap, other] : gapAndBean)
            otherGap = std::min(
                {otherGap, m_between[joined * count + other], m_between[other * count + joined]});
    }
    m_trees.insert(beans, total);
    return total;
}

} // namespace beansnake
