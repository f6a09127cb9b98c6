#include "core/solver/beans/TreeBound.h"

#include <limits>

namespace beansnake {

namespace {

constexpr int endless = std::numeric_limits<int>::max();
constexpr qint64 notKnown = std::numeric_limits<qint64>::min();
constexpr int highestToll = 2'000 * Guide::unit;

} // namespace

TreeBound::TreeBound(const BeanGraph &graph, const Distances &distances, const BeanSets &sets,
                     Budget &budget)
    : m_graph(graph)
    , m_distances(distances)
    , m_sets(sets)
    , m_budget(budget)
    , m_beanTolls(graph.beanCount())
    , m_sideTolls(qsizetype{graph.beanCount()} * distances.sides())
    , m_links(qsizetype{graph.beanCount()} * graph.beanCount())
    , m_linkCosts(m_links.size())
    , m_rowOf(distances.placeCount(), BeanGraph::none)
{
}

// Subgradient ascent with Polyak's step, which is halved whenever the bound stops rising.
void TreeBound::tune(std::optional<int> shortestWin)
{
    constexpr int patience = 24;
    std::vector<int> beanLegs;
    std::vector<int> sideLegs;
    auto best = std::pair(m_beanTolls, m_sideTolls);
    qint64 bestBound = notKnown;
    int pace = 1'024;
    for (int idle = 0; pace >= 4 && m_budget.spend(1);) {
        const qint64 bound = weigh(beanLegs, sideLegs);
        if (bound > bestBound) {
            bestBound = bound;
            best = {m_beanTolls, m_sideTolls};
            idle = 0;
        } else if (++idle == patience) {
            pace /= 2;
            idle = 0;
        }

        qint64 squares = 0;
        for (int &legs : beanLegs) {
            legs -= 2;
            squares += qint64{legs} * legs;
        }
        for (std::size_t port = 0; port < sideLegs.size(); ++port) {
            int &legs = sideLegs[port];
            legs = m_distances.sides() == 1 || (legs == 0 && m_sideTolls[port] == 0) ? 0 : legs - 1;
            squares += qint64{legs} * legs;
        }
        if (squares == 0 || (shortestWin && toMoves(bestBound) >= *shortestWin))
            break;
        const qint64 target = std::min(bestBound + bestBound / 8 + 2LL * unit,
                                       qint64{shortestWin.value_or(endless)} * unit);
        const qint64 step = std::max(1LL, (target - bound) * pace / 1'024 / squares);
        for (std::size_t bean = 0; bean < beanLegs.size(); ++bean)
            m_beanTolls[bean] = static_cast<int>(std::clamp<qint64>(
                m_beanTolls[bean] + step * beanLegs[bean], -highestToll, highestToll));
        for (std::size_t port = 0; port < sideLegs.size(); ++port)
            m_sideTolls[port] = static_cast<int>(
                std::clamp<qint64>(m_sideTolls[port] + step * sideLegs[port], 0, highestToll));
    }
    std::tie(m_beanTolls, m_sideTolls) = best;
    priceLinks();
}

qint64 TreeBound::estimate(int arc, int set)
{
    if (set >= std::ssize(m_restOf))
        m_restOf.resize(set + 1, notKnown);
    if (m_restOf[set] == notKnown)
        m_restOf[set] = restOf(set, [](int, int) {});

    int &row = m_rowOf[m_distances.placeOf(arc)];
    if (row == BeanGraph::none) {
        m_budget.spend(m_graph.beanCount() / 4);
        row = static_cast<int>(m_legCosts.size());
        for (int bean = 0; bean < m_graph.beanCount(); ++bean)
            m_legCosts.push_back(cheapestLeg(m_distances.placeOf(arc), bean).cost);
    }
    int leg = endless;
    m_sets.forEach(
        set, [&, costs = m_legCosts.data() + row](int bean) { leg = std::min(leg, costs[bean]); });
    m_budget.spend(m_sets.count(set) / 48);
    return std::max<qint64>(leg + m_restOf[set], qint64{m_sets.count(set)} * unit);
}

int TreeBound::toMoves(qint64 estimate)
{
    return static_cast<int>(std::min<qint64>((estimate + unit - 1) / unit, Distances::unreachable));
}

TreeBound::Link TreeBound::cheapestLeg(int place, int bean) const
{
    Link best{endless};
    for (int side = 0; side < m_distances.sides(); ++side) {
        const int port = bean * m_distances.sides() + side;
        if (const int cost = m_distances.toSide(place, bean, side) * unit + tollAt(port);
            cost < best.cost)
            best = {cost, port};
    }
    return best;
}

void TreeBound::priceLinks()
{
    const int beans = m_graph.beanCount();
    const int sides = m_distances.sides();
    m_budget.spend(qint64{beans} * beans * (sides * sides + 6) / 128);
    for (int bean = 0; bean < beans; ++bean) {
        for (int other = 0; other < bean; ++other) {
            Link best{endless};
            for (int port = bean * sides; port < (bean + 1) * sides; ++port) {
                for (int otherPort = other * sides; otherPort < (other + 1) * sides; ++otherPort) {
                    const int cost = m_distances.between(port, otherPort) * unit + m_sideTolls[port]
                                     + m_sideTolls[otherPort];
                    if (cost < best.cost)
                        best = {cost, port, otherPort};
                }
            }
            m_links[bean * beans + other] = best;
            m_linkCosts[bean * beans + other] = m_linkCosts[other * beans + bean] =
                best.cost + m_beanTolls[bean] + m_beanTolls[other];
        }
    }
}

template <typename Use>
qint64 TreeBound::restOf(int set, Use use)
{
    const int sides = m_distances.sides();
    qint64 total = 0;
    int lastToll = endless;
    m_outside.clear();
    m_sets.forEach(set, [&](int bean) {
        m_outside.push_back({bean, endless, 0});
        lastToll = std::min(lastToll, m_beanTolls[bean]);
        total -= 2LL * m_beanTolls[bean];
        for (int side = 0; side < sides; ++side)
            total -= m_sideTolls[bean * sides + side];
    });
    m_budget.spend(1 + std::ssize(m_outside) * (std::ssize(m_outside) + 16) / 96);

    // Prim's algorithm. An entry is a bean, its cheapest link to the tree, and that link's other
    // end.
    int newest = m_outside.back()[0];
    m_outside.pop_back();
    while (!m_outside.empty()) {
        const int *costs = m_linkCosts.data() + qsizetype{newest} * m_graph.beanCount();
        auto *nearest = m_outside.data();
        int nearestCost = endless;
        for (auto &entry : m_outside) {
            auto &[bean, cost, partner] = entry;
            partner = costs[bean] < cost ? newest : partner;
            cost = std::min(cost, costs[bean]);
            nearest = cost < nearestCost ? &entry : nearest;
            nearestCost = std::min(cost, nearestCost);
        }
        newest = (*nearest)[0];
        total += nearestCost;
        use(newest, (*nearest)[2]);
        *nearest = m_outside.back();
        m_outside.pop_back();
    }
    return total + lastToll;
}

qint64 TreeBound::weigh(std::vector<int> &beanLegs, std::vector<int> &sideLegs)
{
    priceLinks();
    beanLegs.assign(m_beanTolls.size(), 0);
    sideLegs.assign(m_sideTolls.size(), 0);
    const auto count = [&](int port) {
        ++beanLegs[port / m_distances.sides()];
        ++sideLegs[port];
    };
    const qint64 rest = restOf(BeanSets::all, [&](int bean, int other) {
        const Link &link =
            m_links[std::max(bean, other) * m_graph.beanCount() + std::min(bean, other)];
        count(link.port);
        count(link.otherPort);
    });
    Link first{endless};
    for (int bean = 0; bean < m_graph.beanCount(); ++bean) {
        if (const Link leg = cheapestLeg(m_distances.placeOf(m_graph.startArc()), bean);
            leg.cost < first.cost)
            first = leg;
    }
    count(first.port);
    ++beanLegs[std::ranges::min_element(m_beanTolls) - m_beanTolls.begin()];
    return first.cost + rest;
}

} // namespace beansnake
