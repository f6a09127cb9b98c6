#include "core/solver/round/RoundRepair.h"

#include "core/check/LevelCheck.h"
#include "core/level/Random.h"
#include "core/solver/round/LoopCover.h"
#include "core/solver/round/Round.h"

namespace beansnake {

namespace {

/// Changes one cell at a time, near what is wrong, to whichever leaves the least wrong; and does so
/// many times over, with other luck.
class Repair
{
public:
    Repair(const Level &level, Budget &budget)
        : m_level(level)
        , m_budget(budget)
        , m_openCount(Arena(level.map, level.edges).openCount())
    {
    }

    std::optional<QList<Cell>> run()
    {
        const Survey first = survey({});
        // A change mends at most two loose ends, unless it also opens or shuts a dead end.
        const qsizetype fewestLikely = std::max(1, first.looseEnds / 2);
        constexpr int mostTries = 300;
        for (int tries = 0; tries < mostTries && !m_budget.isSpent()
                            && !(m_best && m_best->size() <= (tries > 8 ? fewestLikely : 1));
             ++tries)
            descend(first, tries == 0 ? 24 : 12 << tries % 5);
        return m_best;
    }

private:
    struct Survey
    {
        /// 0 for a map with a round.
        int faults = 0;
        int looseEnds = 0;
        QList<Cell> near;
    };

    static constexpr int hopeless = 1'000'000;

    Survey survey(const QList<Cell> &changes)
    {
        Level level = m_level;
        level.map = withWallsChanged(level.map, changes);
        const Arena arena(level.map, level.edges);
        m_budget.beginSlice(std::numeric_limits<int>::max());
        m_budget.spend(std::ssize(level.map.values()) * 2);
        // Walling off much of the map would give a round, but to another level.
        const int lost = m_openCount - arena.openCount() - static_cast<int>(changes.size());
        if (lost > m_openCount / 8 + 2 || arena.openCount() <= level.length)
            return {hopeless};

        const CellGraph graph(arena);
        const EdgeChoices choices(graph);
        LoopCover cover(graph, choices);
        Survey found{.looseEnds = cover.mend(m_budget, true)};
        const DepthFirst forest(graph, [](int, CellGraph::Link) { return true; });
        const std::vector<Pocket> pockets = findPockets(graph, forest, [](int) { return true; });
        found.faults = 2 * found.looseEnds + 3 * static_cast<int>(pockets.size());
        if (found.faults == 0 || (pockets.empty() && !graph.oddEdges.empty())) {
            m_budget.beginSlice(qint64{60} * graph.nodeCount());
            const RoundAnswer answer = findRound(arena, m_budget);
            if (answer.hasRound())
                return {findErrors(level).isEmpty() ? 0 : hopeless};
            found.faults += answer.code == RoundAnswer::Code::ShortLoop ? 2 : 1;
            found.near = answer.cells;
        }
        found.near += graph.cellsOf(cover.crowdedNodes());
        if (!pockets.empty())
            found.near.append(graph.cells[pockets[m_random.below(std::ssize(pockets))].door]);
        if (found.near.isEmpty())
            found.near = graph.cells;
        return found;
    }

    QList<Cell> candidatesNear(const QList<Cell> &cells, qsizetype most)
    {
        QList<Cell> candidates;
        Grid<char> seen(m_level.map.size(), 0);
        const int reach = cells.size() < 6 ? 2 : 1;
        for (const Cell centre : cells) {
            for (const Cell cell : CellRange(
                     QRect(centre, centre).adjusted(-reach, -reach, reach, reach) & seen.rect())) {
                if (seen.at(cell) == 0
                    && (m_level.map.at(cell) == Tile::Wall || m_level.map.at(cell) == Tile::Floor))
                    candidates.append(cell);
                seen.set(cell, 1);
            }
        }
        m_random.shuffle(candidates);
        return candidates.mid(0, most);
    }

    void descend(Survey state, qsizetype breadth)
    {
        QList<Cell> changes;
        for (int patience = 6; patience > 0 && state.faults > 0 && !m_budget.isSpent();) {
            if (m_best && changes.size() + 1 >= m_best->size())
                return;
            std::optional<std::pair<Cell, Survey>> best;
            for (const Cell cell : candidatesNear(state.near, breadth)) {
                if (changes.contains(cell) || m_budget.isSpent()
                    || (best && best->second.faults == 0))
                    continue;
                if (Survey next = survey(changes + QList{cell});
                    next.faults < (best ? best->second.faults : hopeless))
                    best.emplace(cell, std::move(next));
            }
            patience = best && best->second.faults < state.faults ? 6 : patience - 1;
            // Mending a knot often takes two changes, of which the first upsets the colours.
            if (best && (best->second.faults < state.faults || state.faults < 4 || patience < 3)) {
                changes.append(best->first);
                state = std::move(best->second);
            }
            if (changes.size() > m_openCount / 2)
                return;
        }
        if (state.faults == 0 && !changes.isEmpty())
            m_best = withoutNeedless(changes);
    }

    QList<Cell> withoutNeedless(QList<Cell> changes)
    {
        for (qsizetype first = changes.size() - 1; first >= 0 && !m_budget.isSpent(); --first) {
            for (qsizetype second = first;
                 second >= std::max<qsizetype>(0, first - 4) && first < changes.size(); --second) {
                QList<Cell> fewer = changes;
                fewer.removeOne(changes[first]);
                fewer.removeOne(changes[second]);
                if (!fewer.isEmpty() && survey(fewer).faults == 0) {
                    changes = fewer;
                    break;
                }
            }
        }
        return changes;
    }

    const Level &m_level;
    Budget &m_budget;
    int m_openCount;
    Random m_random{1};
    std::optional<QList<Cell>> m_best;
};

} // namespace

std::optional<QList<Cell>> findWallChanges(const Level &level, Budget &budget)
{
    return Repair(level, budget).run();
}

Map withWallsChanged(Map map, const QList<Cell> &cells)
{
    for (const Cell cell : cells)
        map.set(cell, map.at(cell) == Tile::Wall ? Tile::Floor : Tile::Wall);
    return map;
}

} // namespace beansnake
