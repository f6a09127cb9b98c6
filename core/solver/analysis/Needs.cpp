#include "core/solver/analysis/Needs.h"

namespace beansnake {

namespace {

/// The arrows that lead to this one, those that it leads to, and so on.
QList<Cell> runOfArrows(const Arena &arena, Cell first)
{
    const auto leadsTo = [&](Cell from, Cell to) {
        const Passage way = arena.passage(from, *directionOf(arena.map().at(from)));
        return way.obstacle == Obstacle::None && way.to == to;
    };
    QList<Cell> run{first};
    QSet<Cell> seen{first};
    for (qsizetype index = 0; index < run.size(); ++index) {
        for (const Direction direction : allDirections) {
            const Cell other = arena.passage(run[index], direction).to;
            if (arena.map().contains(other) && isArrow(arena.map().at(other))
                && !seen.contains(other)
                && (leadsTo(run[index], other) || leadsTo(other, run[index])))
                run.append(*seen.insert(other));
        }
    }
    return run;
}

/// It is solved as a game, since a level's own checks could mind a part that is missing.
Solution solveWithout(const QList<Cell> &cells, Level level, qint64 effort, Budget &budget)
{
    level.goal = Goal::EatAll;
    for (const Cell cell : cells)
        level.map.set(cell, Tile::Wall);
    NoBeans none;
    const Game game(level, none);
    budget.spend(std::ssize(level.map.values()));
    const auto isReachable = std::bind_front(&Arena::isReachable, &game.arena());
    const QList<Cell> burrows = level.map.cellsOf(tileOf(TileKind::Burrow));
    if (!std::ranges::all_of(game.beans().cells(), isReachable)
        || (!burrows.isEmpty() && std::ranges::none_of(burrows, isReachable)))
        return {.verdict = Verdict::Unwinnable};
    return solveWithin(game, {.budget = effort, .budgetOnceWon = 30'000}, budget);
}

} // namespace

QList<Need> partsOf(const Level &level, bool joinsArrows)
{
    const Arena arena(level.map, level.edges);
    QList<Need> parts;
    QSet<Cell> listed;
    for (const Cell cell : level.map.cells()) {
        const Tile tile = level.map.at(cell);
        if (!isPart(tile) || listed.contains(cell))
            continue;
        parts.append({isPortal(tile)                 ? arena.portals(portalNumber(tile))
                      : isArrow(tile) && joinsArrows ? runOfArrows(arena, cell)
                                                     : QList{cell}});
        for (const Cell own : std::as_const(parts.last().cells))
            listed.insert(own);
    }
    return parts;
}

// Each part gets a little effort, and those that are still open four times as much, and so on,
// since most are easy and one must not use up the budget. A win that is found settles every part
// that it does without.
QList<Need> findNeeds(const Level &level, const Moves &win, QList<Need> parts, Budget &budget,
                      const std::function<void(const QList<Need> &)> &show)
{
    const auto learnFrom = [&](const Moves &moves) {
        const QSet<Cell> used = cellsUsedBy(level, moves);
        for (Need &part : parts) {
            if (part.isOpen()
                && std::ranges::none_of(part.cells, [&](Cell cell) { return used.contains(cell); }))
                part.bypass = moves;
        }
    };
    learnFrom(win);
    for (qint64 effort = 50'000; std::ranges::any_of(parts, &Need::isOpen) && !budget.isSpent();
         effort = std::min(effort * 4, budget.left() + 1)) {
        for (qsizetype index = 0; index < parts.size() && !budget.isSpent(); ++index) {
            if (!parts[index].isOpen())
                continue;
            const Solution without = solveWithout(parts[index].cells, level, effort, budget);
            parts[index].isProved = without.verdict == Verdict::Unwinnable;
            if (without.isWin())
                learnFrom(without.moves);
            if (show && !parts[index].isOpen())
                show(parts);
        }
    }
    return parts;
}

QSet<Cell> cellsUsedBy(const Level &level, const Moves &moves)
{
    NoBeans none;
    Game game(level, none);
    QSet<Cell> used;
    for (const Direction direction : moves) {
        for (const SnakeStep &move : game.step(direction, none).snakes) {
            const Passage head = move.passage;
            const Passage box = move.boxTo ? game.arena().passage(head.to, move.direction) : head;
            used << head.to << head.portal.value_or(head.to) << box.to
                 << box.portal.value_or(box.to);
        }
    }
    return used;
}

} // namespace beansnake
