#include "core/pilot/fill/Track.h"

namespace beansnake {

namespace {

/// Draws clockwise streets, in coordinates that start at the rectangle's corner.
class StreetPlan
{
public:
    StreetPlan(const FloorGraph &floor, QRect area)
        : m_floor(floor)
        , m_area(area)
        , m_exits{Nodes(floor.size(), noNode), Nodes(floor.size(), noNode)}
    {
        for (int y = 0; y + 1 < area.height(); y += 2) {
            for (int x = 0; x + 1 < area.width(); x += 2)
                addStreet({{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x, y}});
        }
        addSwitches();
        addDetours();
    }

    /// Returns whether there are any.
    bool addSwitchesAcrossEdges()
    {
        const Nodes before = m_exits[Track::Cross];
        const int right = m_area.width() - 1;
        const int bottom = m_area.height() - 1;
        for (int y = 0; right > 1 && right % 2 == 1 && y < bottom; y += 2)
            addSwitch({right, y}, {0, y + 1});
        for (int x = 0; bottom > 1 && bottom % 2 == 1 && x < right; x += 2)
            addSwitch({x + 1, bottom}, {x, 0});
        return m_exits[Track::Cross] != before;
    }

    const std::array<Nodes, 2> &exits() const { return m_exits; }
    int spare() const { return m_spare; }
    int spareTwin() const { return m_spareTwin; }

private:
    int node(Cell cell) const { return m_floor.nodeAt(m_area.topLeft() + cell); }

    void addStreet(const QList<Cell> &cells)
    {
        for (qsizetype index = 1; index < cells.size(); ++index) {
            for (Nodes &exits : m_exits)
                exits[node(cells[index - 1])] = node(cells[index]);
        }
    }

    void addSwitch(Cell one, Cell other)
    {
        const int first = node(one);
        const int second = node(other);
        const Nodes &stay = m_exits[Track::Stay];
        if (m_floor.joins(first, stay[second]) && m_floor.joins(second, stay[first]))
            std::swap(m_exits[Track::Cross][first], m_exits[Track::Cross][second]);
    }

    void addSwitches()
    {
        for (int y = 0; y + 1 < m_area.height(); y += 2) {
            for (int x = 0; x + 1 < m_area.width(); x += 2) {
                if (x + 3 < m_area.width())
                    addSwitch({x + 1, y}, {x + 2, y + 1});
                if (y + 3 < m_area.height())
                    addSwitch({x + 1, y + 1}, {x, y + 2});
            }
        }
    }

    void addDetours()
    {
        const int right = m_area.width() - 1;
        const int bottom = m_area.height() - 1;
        const bool hasOddRow = m_area.height() % 2 == 1;
        for (int x = 0; hasOddRow && x < right; x += 2)
            addStreet({{x + 1, bottom - 1}, {x + 1, bottom}, {x, bottom}, {x, bottom - 1}});
        if (m_area.width() % 2 == 0)
            return;

        if (hasOddRow && m_floor.joins(node({right, 0}), node({right, bottom}))) {
            // Across a wrapping edge, one detour takes in the whole column.
            QList<Cell> column{{right - 1, 0}, {right, 0}};
            for (int y = bottom; y > 0; --y)
                column.append({right, y});
            addStreet(column << Cell(right - 1, 1));
            return;
        }
        for (int y = 0; y < bottom; y += 2)
            addStreet({{right - 1, y}, {right, y}, {right, y + 1}, {right - 1, y + 1}});
        if (hasOddRow) {
            m_spare = node({right, bottom});
            m_spareTwin = node({right - 1, bottom - 1});
        }
    }

    const FloorGraph &m_floor;
    QRect m_area;
    std::array<Nodes, 2> m_exits;
    int m_spare = noNode;
    int m_spareTwin = noNode;
};

Nodes reversedStreets(const Nodes &exits)
{
    Nodes entries(exits.size(), noNode);
    for (int node = 0; node < std::ssize(exits); ++node) {
        if (exits[node] != noNode)
            entries[exits[node]] = node;
    }
    return entries;
}

} // namespace

std::vector<Track> Track::layOut(const Arena &arena, const FloorGraph &floor, Reach reach)
{
    QRect area;
    for (const Cell cell : arena.openCells())
        area |= QRect(cell, cell);
    if (area.width() < 2 || area.height() < 2 || area.width() * area.height() != arena.openCount())
        return {};
    StreetPlan plan(floor, area);
    if (reach == Reach::AcrossEdges && !plan.addSwitchesAcrossEdges())
        return {};
    const Exits reversed{reversedStreets(plan.exits()[Stay]), reversedStreets(plan.exits()[Cross])};
    return {Track(plan.exits(), plan.spare(), plan.spareTwin()),
            Track(reversed, plan.spare(), plan.spareTwin())};
}

Track::Track(const Exits &exits, int spare, int spareTwin)
    : m_junctions(exits[Stay].size())
    , m_spare(spare)
    , m_spareTwin(spareTwin)
{
    for (const Way way : ways) {
        // The blocks are numbered first.
        m_blockCount = m_hubCount;
        for (int first = 0; first < size(); ++first) {
            if (exits[way][first] == noNode || at(first).exits[way] != noNode)
                continue;
            for (int node = first; at(node).exits[way] == noNode; node = exits[way][node]) {
                m_junctions[node].exits[way] = exits[way][node];
                m_junctions[node].hubs[way] = m_hubCount;
                m_junctions[exits[way][node]].entries[way] = node;
            }
            ++m_hubCount;
        }
    }
    for (Junction &junction : m_junctions) {
        m_nodeCount += junction.exits[Stay] != noNode ? 1 : 0;
        if (junction.exits[Stay] != junction.exits[Cross])
            junction.partner = at(junction.exits[Cross]).entries[Stay];
    }
}

Situation Track::seenFromTrack(Situation situation) const
{
    if (hasSpare()) {
        std::ranges::replace(situation.body, m_spare, m_spareTwin);
        std::ranges::replace(situation.beans, m_spare, m_spareTwin);
        std::ranges::sort(situation.beans);
        if (situation.behind == m_spare)
            situation.behind = m_spareTwin;
    }
    std::erase_if(situation.beans, [this](int bean) { return !contains(bean); });
    return situation;
}

Nodes Track::onFloor(Nodes path, const Situation &situation) const
{
    if (path.back() == m_spareTwin && situation.hasBean(m_spare))
        path.back() = m_spare;
    return path;
}

} // namespace beansnake
