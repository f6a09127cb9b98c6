#pragma once

#include "core/solver/beans/BeanSets.h"
#include "core/solver/beans/Distances.h"
#include "core/solver/beans/Guide.h"

#include <deque>

namespace beansnake {

/// Estimates the moves still needed by a short order of the beans, found by annealing. Any of the
/// next few may be taken early. It is no bound, but unlike one it always knows a whole route.
class TourGuide final : public Guide
{
public:
    TourGuide(const BeanGraph &graph, const Distances &distances, const BeanSets &sets,
              Budget &budget);

    /// Orders then end at or near the beans on those nodes, if there are any.
    void endAmong(const BeanGraph &graph, const std::vector<int> &nodes);
    /// Finds a new order with that many trial moves.
    void anneal(qint64 trials, Random &random);
    qint64 estimate(int arc, int set) override;

private:
    struct Option
    {
        int bean = BeanGraph::none;
        /// From that bean to the end.
        int rest = 0;
    };
    using Options = std::array<Option, 4>;

    // Stops are the beans, then the head, then an end that is near everything.
    int gap(int stop, int other) const { return m_gaps[stop * m_stops + other]; }
    int gapAfter(int position) const { return gap(m_order[position], m_order[position + 1]); }
    void tryReversal(int first, int last, int tolerance);
    void tryShift(int first, int last, int after, int tolerance);
    void renumber(int first, int last);
    Options optionsFor(int set);

    const Distances &m_distances;
    const BeanSets &m_sets;
    Budget &m_budget;
    int m_stops;
    std::vector<int> m_gaps;
    std::vector<int> m_lastBeans;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<int> m_order;
    std::vector<int> m_positions;
    std::deque<Options> m_options;
};

} // namespace beansnake
