#include "core/solver/beans/Distances.h"

namespace beansnake {

std::optional<Distances> Distances::measure(const BeanGraph &graph, Budget &budget)
{
    const qint64 pairs = qint64{graph.beanCount()} * graph.nodeCount();
    if (graph.beanCount() > 1'000 || pairs > 16'000'000)
        return std::nullopt;
    Distances distances;
    distances.m_sides = graph.beanCount() <= 120 && pairs <= 200'000 ? 4 : 1;
    distances.m_places = graph.nodeCount() * distances.m_sides;
    distances.m_ports = graph.beanCount() * distances.m_sides;
    distances.m_toSide.reserve(qsizetype{distances.m_ports} * distances.m_places);
    for (int port = 0; port < distances.m_ports; ++port) {
        if (!budget.spend(1 + distances.m_places / 6))
            return std::nullopt;
        distances.measureFrom(graph, port);
    }
    return distances;
}

int Distances::toBean(int arc, int bean) const
{
    int least = unreachable;
    for (int side = 0; side < m_sides; ++side)
        least = std::min(least, toSide(placeOf(arc), bean, side));
    return least;
}

// It walks away from the bean. Any such walk can be taken backwards, which gives the way there.
void Distances::measureFrom(const BeanGraph &graph, int port)
{
    std::vector<quint16> away(m_places, unreachable);
    std::vector<int> queue;
    queue.reserve(m_places);
    const auto reach = [&](int arc, int steps) {
        if (away[placeOf(arc)] == unreachable) {
            away[placeOf(arc)] = static_cast<quint16>(std::min(steps, unreachable - 1));
            queue.push_back(arc);
        }
    };
    const int source = graph.beans[port / m_sides];
    for (int way = 0; way < 4; ++way) {
        if (graph.next(source, way) != BeanGraph::none && (m_sides == 1 || way == port % 4))
            reach(graph.next(source, way) * 4 + way, 1);
    }
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const int steps = away[placeOf(queue[index])] + 1;
        graph.forEachStep(queue[index], [&](int arc) { reach(arc, steps); });
    }

    for (int other = 0; other < m_ports; ++other)
        m_between.push_back(away[placeOf(graph.beans[other / m_sides] * 4 + reversed(other % 4))]);
    if (m_sides == 1) {
        m_toSide.insert(m_toSide.end(), away.begin(), away.end());
        return;
    }
    // Backwards, a walk that arrived with the head's own heading would begin by turning back.
    for (int arc = 0; arc < m_places; ++arc) {
        const auto turned = [&](int turn) { return away[arc / 4 * 4 + (arc + turn) % 4]; };
        m_toSide.push_back(std::min({turned(1), turned(2), turned(3)}));
    }
}

} // namespace beansnake
