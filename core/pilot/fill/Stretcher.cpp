#include "core/pilot/fill/Stretcher.h"

namespace beansnake {

namespace {

/// In nodes written.
constexpr qint64 mostStretchWork = 400'000;
constexpr int mostWanderSteps = 60;

} // namespace

Stretcher::Stretcher(const FloorGraph &floor, const Situation &situation, Nodes path,
                     Random &random)
    : m_floor(floor)
    , m_situation(situation)
    , m_random(random)
    , m_path(std::move(path))
    , m_places(floor.size(), missed)
    , m_workLeft(mostStretchWork)
{
    for (const int node : situation.body)
        m_places[node] = blocked;
    renumber();
}

void Stretcher::stretch()
{
    bend();
    QList<int> beside;
    for (const int node : m_path) {
        for (const int neighbour : m_floor.neighbours(node)) {
            if (neighbour != noNode && m_places[neighbour] == missed)
                beside.append(neighbour);
        }
    }
    m_random.shuffle(beside);
    // Half is kept for beans.
    for (qsizetype index = 0; index < beside.size() && m_workLeft > mostStretchWork / 2; ++index)
        takeIn(beside[index], 0);
    bend();
}

void Stretcher::bend()
{
    const auto isMissed = [this](int node) { return node != noNode && m_places[node] == missed; };
    Nodes pending(m_path.rbegin(), m_path.rend() - 1);
    const auto bendNextStep = [&] {
        for (const int out : m_floor.neighbours(m_path.back())) {
            if (!isMissed(out) || (m_path.size() == 1 && out == m_situation.behind))
                continue;
            for (const int back : m_floor.neighbours(pending.back())) {
                if (isMissed(back) && m_floor.joins(out, back)) {
                    m_places[out] = m_places[back] = 0;
                    pending.insert(pending.end(), {back, out});
                    return true;
                }
            }
        }
        return false;
    };
    m_path.resize(1);
    while (!pending.empty()) {
        if (!bendNextStep()) {
            m_path.push_back(pending.back());
            pending.pop_back();
        }
    }
    renumber();
}

bool Stretcher::takeIn(int node, int mostLost)
{
    if (m_places[node] != missed)
        return m_places[node] != blocked;
    QVarLengthArray<int, 4> touched;
    for (const int neighbour : m_floor.neighbours(node)) {
        if (neighbour != noNode && m_places[neighbour] >= 0)
            touched.append(m_places[neighbour] / 2);
    }
    if (touched.isEmpty() || m_workLeft < 0)
        return false;

    const int index = touched[m_random.below(touched.size())];
    const int size = static_cast<int>(m_path.size());
    const int side = index == 0 ? 0 : index == size - 1 ? 1 : m_random.below(2);
    const int cut = index + 1 - side;
    for (int place = 0; place < cut; ++place)
        push(0, m_path[place]);
    for (int place = size - 1; place >= cut; --place)
        push(1, m_path[place]);
    push(side, node);

    const bool isJoined = wander(mostLost) && !reverses();
    if (isJoined) {
        m_path = m_parts[0];
        m_path.insert(m_path.end(), m_parts[1].rbegin(), m_parts[1].rend());
    }
    for (Nodes &part : m_parts) {
        for (const int member : part)
            m_places[member] = missed;
        part.clear();
    }
    renumber();
    return isJoined && m_places[node] >= 0;
}

bool Stretcher::wander(int mostLost)
{
    for (int step = 0; step < mostWanderSteps && m_workLeft >= 0; ++step) {
        if (joinEnds(mostLost))
            return true;
        const int side = m_random.below(2);
        const Nodes &part = m_parts[side];
        const int previous = part.size() > 1 ? part[part.size() - 2] : noNode;
        QVarLengthArray<int, 4> choices;
        for (const int node : m_floor.neighbours(part.back())) {
            // The other part must keep its fixed end, whose place is its number.
            if (node == noNode || node == previous || m_places[node] == blocked
                || m_places[node] == 1 - side)
                continue;
            if (m_places[node] == missed) {
                choices = {node};
                break;
            }
            choices.append(node);
        }
        if (!choices.isEmpty())
            moveEnd(side, choices[m_random.below(choices.size())]);
    }
    return false;
}

// One end may also join the other part short of its end, if the cells cut off can be spared.
bool Stretcher::joinEnds(int mostLost)
{
    const auto spare =
        std::ssize(m_parts[0]) + std::ssize(m_parts[1]) - std::ssize(m_path) + mostLost;
    for (const int side : {0, 1}) {
        Nodes &other = m_parts[1 - side];
        for (const int node : m_floor.neighbours(m_parts[side].back())) {
            if (node == noNode || m_places[node] < 0 || m_places[node] % 2 == side)
                continue;
            const auto firstLost = other.begin() + m_places[node] / 2 + 1;
            if (other.end() - firstLost > spare
                || std::any_of(firstLost, other.end(),
                               [this](int lost) { return m_situation.hasBean(lost); }))
                continue;
            std::for_each(firstLost, other.end(), [this](int lost) { m_places[lost] = missed; });
            other.erase(firstLost, other.end());
            return true;
        }
    }
    return false;
}

bool Stretcher::reverses() const
{
    return (m_parts[0].size() > 1 ? m_parts[0][1] : m_parts[1].back()) == m_situation.behind;
}

void Stretcher::moveEnd(int side, int node)
{
    const int place = m_places[node];
    if (place == missed) {
        push(side, node);
        return;
    }
    const bool isOwn = place % 2 == side;
    Nodes &source = m_parts[place % 2];
    const auto first = source.begin() + place / 2 + (isOwn ? 1 : 0);
    Nodes moved(first, source.end());
    source.erase(first, source.end());
    if (isOwn)
        std::ranges::reverse(moved);
    for (const int member : moved)
        push(side, member);
}

void Stretcher::push(int side, int node)
{
    m_places[node] = 2 * static_cast<int>(m_parts[side].size()) + side;
    m_parts[side].push_back(node);
    --m_workLeft;
}

void Stretcher::renumber()
{
    for (int index = 0; index < std::ssize(m_path); ++index)
        m_places[m_path[index]] = 2 * index;
}

Nodes stretchedPath(const FloorGraph &floor, const Situation &situation, Nodes path, Random &random)
{
    path.insert(path.begin(), situation.head());
    Stretcher stretcher(floor, situation, std::move(path), random);
    stretcher.stretch();
    return stretcher.path();
}

} // namespace beansnake
