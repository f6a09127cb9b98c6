#include "core/pilot/fill/Flood.h"

namespace beansnake {

Flood::Flood(const FloorGraph &floor, const Situation &situation, Tail tail, Random &random)
    : m_head(situation.head())
    , m_parents(floor.size(), noNode)
    , m_reached{m_head}
{
    std::vector<int> freeAt(floor.size());
    for (int segment = 0; segment < situation.length(); ++segment)
        freeAt[situation.body[segment]] = situation.freeAt(segment);
    std::vector<int> distances(floor.size());
    // Another try then finds another of the equally short paths.
    const int firstWay = random.below(4);
    const int turn = 1 + 2 * random.below(2);

    for (std::size_t index = 0; index < m_reached.size(); ++index) {
        const int from = m_reached[index];
        if (index > 0 && (tail == Tail::Stays ? freeAt[from] > 0 : situation.hasBean(from)))
            continue;
        const int distance = distances[from] + 1;
        for (int way = 0; way < 4; ++way) {
            const int node = floor.neighbours(from)[(firstWay + way * turn) % 4];
            if (node == noNode || node == m_head || reaches(node)
                || (index == 0 && node == situation.behind)
                || (tail == Tail::Leaves && freeAt[node] > distance))
                continue;
            m_parents[node] = from;
            distances[node] = distance;
            m_reached.push_back(node);
        }
    }
    m_reached.erase(m_reached.begin());
}

Nodes Flood::pathTo(int node) const
{
    Nodes path;
    for (; node != m_head; node = m_parents[node])
        path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

} // namespace beansnake
