#include "core/solver/beans/TourGuide.h"

#include <numeric>

namespace beansnake {

TourGuide::TourGuide(const BeanGraph &graph, const Distances &distances, const BeanSets &sets,
                     Budget &budget)
    : m_distances(distances)
    , m_sets(sets)
    , m_budget(budget)
    , m_stops(graph.beanCount() + 2)
    , m_gaps(qsizetype{m_stops} * m_stops)
    , m_positions(m_stops)
{
    const int beans = graph.beanCount();
    const int sides = distances.sides();
    for (int bean = 0; bean < beans; ++bean) {
        m_budget.spend(beans * sides * sides / 8);
        for (int other = 0; other < beans; ++other) {
            int least = Distances::unreachable;
            for (int pair = 0; pair < sides * sides; ++pair)
                least = std::min(least, distances.between(bean * sides + pair / sides,
                                                          other * sides + pair % sides));
            m_gaps[bean * m_stops + other] = least;
        }
        m_gaps[bean * m_stops + beans] = m_gaps[beans * m_stops + bean] =
            distances.toBean(graph.startArc(), bean);

        std::vector<int> others(beans + 1);
        std::iota(others.begin(), others.end(), 0);
        std::erase(others, bean);
        const auto nearest = others.begin() + std::min(7, beans);
        std::ranges::partial_sort(others, nearest, {},
                                  [&](int other) { return std::pair(gap(bean, other), other); });
        m_neighbours.emplace_back(others.begin(), nearest).push_back(beans + 1);
    }

    m_order.resize(m_stops);
    std::iota(m_order.begin(), m_order.end(), 0);
    std::swap(m_order[0], m_order[beans]);
    for (auto stop = m_order.begin() + 1; stop + 1 != m_order.end(); ++stop)
        std::iter_swap(stop, std::ranges::min_element(stop, m_order.end() - 1, {}, [&](int other) {
                           return gap(stop[-1], other);
                       }));
    renumber(0, m_stops - 1);
}

void TourGuide::endAmong(const BeanGraph &graph, const std::vector<int> &nodes)
{
    const int end = m_stops - 1;
    for (const int node : nodes)
        m_lastBeans.push_back(graph.beanAt[node]);
    for (int bean = 0; bean < graph.beanCount() && !nodes.empty(); ++bean) {
        int least = Distances::unreachable;
        for (const int node : nodes)
            least = std::min(least, graph.beanAt[node] == bean ? 0 : gap(bean, graph.beanAt[node]));
        m_gaps[bean * m_stops + end] = m_gaps[end * m_stops + bean] = 2 * least;
    }
    std::stable_partition(m_order.begin() + 1, m_order.end() - 1,
                          [&](int bean) { return nodes.empty() || gap(bean, end) > 0; });
    renumber(0, end);
}

void TourGuide::anneal(qint64 trials, Random &random)
{
    const int beans = m_stops - 2;
    qint64 nearestGaps = 0;
    for (int bean = 0; bean < beans; ++bean)
        nearestGaps += std::min(200, gap(bean, m_neighbours[bean].front()));
    const qint64 hottest = nearestGaps * unit / beans / 2;

    for (qint64 trial = 0; trial < trials && m_budget.spend(trial % 2); ++trial) {
        // Whole numbers keep it repeatable: the count of zero bits stands in for a logarithm.
        const std::uint64_t bits = random.next();
        const auto part = [bits](unsigned shift, std::size_t bound) {
            return static_cast<int>((((bits >> shift) & 0xffffU) * bound) >> 16U);
        };
        const qint64 heat = hottest * (trials - trial) / trials;
        const int tolerance =
            static_cast<int>(heat * (std::countr_zero(bits | 0x100U) * 4 + part(8, 4)) / 4 / unit);

        const int bean = part(48, beans);
        const int here = m_positions[bean];
        const int there = m_positions[m_neighbours[bean][part(32, m_neighbours[bean].size())]];
        const int kind = part(16, 14);
        const int before = kind % 2;
        const int span = (kind - 2) / 4;
        if (kind < 2)
            tryReversal(std::min(here, there) + 1 - before, std::max(here, there) - before,
                        tolerance);
        else if (kind % 4 < 2)
            tryShift(here, here + span, there - before, tolerance);
        else
            tryShift(here - span, here, there - before, tolerance);
    }
    m_options.clear();
}

qint64 TourGuide::estimate(int arc, int set)
{
    if (set >= std::ssize(m_options))
        m_options.resize(set + 1);
    if (m_options[set][0].bean == BeanGraph::none)
        m_options[set] = optionsFor(set);
    int least = std::numeric_limits<int>::max();
    for (const Option option : m_options[set]) {
        if (option.bean != BeanGraph::none)
            least = std::min(least, m_distances.toBean(arc, option.bean) + option.rest);
    }
    return qint64{least} * unit;
}

void TourGuide::tryReversal(int first, int last, int tolerance)
{
    if (first < 1 || last > m_stops - 2 || first >= last)
        return;
    const int added =
        gap(m_order[first - 1], m_order[last]) + gap(m_order[first], m_order[last + 1]);
    if (added - gapAfter(first - 1) - gapAfter(last) <= tolerance) {
        std::reverse(m_order.begin() + first, m_order.begin() + last + 1);
        renumber(first, last);
    }
}

void TourGuide::tryShift(int first, int last, int after, int tolerance)
{
    if (first < 1 || last > m_stops - 2 || after < 0 || after > m_stops - 2
        || (after >= first - 1 && after <= last))
        return;
    const int forwards =
        gap(m_order[after], m_order[first]) + gap(m_order[last], m_order[after + 1]);
    const int backwards =
        gap(m_order[after], m_order[last]) + gap(m_order[first], m_order[after + 1]);
    const int added = std::min(forwards, backwards) + gap(m_order[first - 1], m_order[last + 1]);
    if (added - gapAfter(first - 1) - gapAfter(last) - gapAfter(after) > tolerance)
        return;
    const auto at = [this](int position) { return m_order.begin() + position; };
    if (backwards < forwards)
        std::reverse(at(first), at(last + 1));
    if (after < first)
        std::rotate(at(after + 1), at(first), at(last + 1));
    else
        std::rotate(at(first), at(last + 1), at(after + 1));
    renumber(std::min(first, after), std::max(last, after));
}

void TourGuide::renumber(int first, int last)
{
    m_budget.spend((last - first) / 48);
    for (int position = first; position <= last; ++position)
        m_positions[m_order[position]] = position;
}

TourGuide::Options TourGuide::optionsFor(int set)
{
    m_budget.spend(2 + m_stops / 16);
    std::vector<int> left;
    left.reserve(m_stops);
    int length = 0;
    for (int position = 1; position < m_stops; ++position) {
        const int stop = m_order[position];
        if (stop == m_stops - 1 || m_sets.contains(set, stop)) {
            length += left.empty() ? 0 : gap(left.back(), stop);
            left.push_back(stop);
        }
    }
    // Whoever has gone for one of the last beans too early is lost.
    const auto lastLeft =
        std::ranges::count_if(m_lastBeans, [&](int bean) { return m_sets.contains(set, bean); });
    if (lastLeft < std::ssize(m_lastBeans) && lastLeft < m_sets.count(set))
        length += Distances::unreachable;

    Options options{Option{left[0], length}};
    for (std::size_t index = 1; index < options.size() && index + 1 < left.size(); ++index) {
        const int bean = left[index];
        const int saved = gap(left[index - 1], bean) + gap(bean, left[index + 1])
                          - gap(left[index - 1], left[index + 1]);
        options[index] = {bean, length - saved + gap(bean, left[0])};
    }
    return options;
}

} // namespace beansnake
