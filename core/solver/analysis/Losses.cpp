#include "core/solver/analysis/Losses.h"

#include <deque>

namespace beansnake {

namespace {

/// With the snake wherever it is wanted, and every door and gate open.
QList<Cell> pushesFrom(const Arena &arena, Cell box)
{
    QList<Cell> targets;
    for (const Direction direction : allDirections) {
        const Passage way = arena.passage(box, direction);
        Cell behind = arena.neighbour(box, opposite(direction));
        if (arena.map().contains(behind) && isPortal(arena.map().at(behind)))
            behind = arena.passage(box, opposite(direction)).to;
        if (way.obstacle == Obstacle::None && !has(arena.map().at(way.to), Trait::StopsBoxes)
            && arena.map().contains(behind) && arena.isReachable(behind)
            && arena.canLeave(behind, direction))
            targets.append(way.to);
    }
    return targets;
}

Verdict verdictAfter(const Level &level, const Moves &moves, qint64 effort, Budget &budget)
{
    return solveWithin(gameAfter(level, moves), {.budget = effort, .budgetOnceWon = 0}, budget)
        .verdict;
}

/// The shortest way to each next deed.
QList<Moves> nextDeeds(const Game &start, Budget &budget)
{
    NoBeans none;
    QList<Moves> deeds;
    QSet<std::pair<Cell, int>> seen;
    const Map &map = start.level().map;
    for (std::deque queue{std::pair(start, Moves())}; !queue.empty(); queue.pop_front()) {
        const auto &[game, moves] = queue.front();
        for (const Direction way : allDirections) {
            const Move move = game.preview(way);
            // A bean is the same deed from any side that leads on, so only the nearest is tried.
            const bool takes = move.ate || move.tookKey;
            const std::pair place(move.passage.to, takes ? -1 : static_cast<int>(way));
            if (move.crashed() || move.direction != way || seen.contains(place))
                continue;
            if (!budget.spend(10 + std::ssize(map.values()) / 8))
                return deeds;
            seen.insert(place);
            Game next = game;
            next.step(way, none);
            if (next.state() != GameState::Playing)
                continue;
            if (takes || move.boxTo
                || (isArrow(map.at(place.first)) && !isArrow(map.at(game.player().head()))))
                deeds.append(moves + Moves{way});
            else
                queue.emplace_back(std::move(next), moves + Moves{way});
        }
    }
    return deeds;
}

} // namespace

QList<Cell> findDeadCells(const Level &level)
{
    const Arena arena(level.map, level.edges);
    QList<Cell> reached = hasAny(level.map, TileKind::Plate)
                              ? level.map.cellsOf(tileOf(TileKind::Box))
                              : QList<Cell>();
    QMultiHash<Cell, Cell> pushedFrom;
    QSet<Cell> seen(reached.begin(), reached.end());
    for (qsizetype index = 0; index < reached.size(); ++index) {
        for (const Cell target : pushesFrom(arena, reached[index])) {
            pushedFrom.insert(target, reached[index]);
            if (!seen.contains(target))
                reached.append(*seen.insert(target));
        }
    }
    QList<Cell> useful = reached;
    useful.removeIf([&](Cell cell) { return (switchOf(level.map.at(cell)) & plateSwitches) == 0; });
    while (!useful.isEmpty()) {
        if (const Cell cell = useful.takeLast(); seen.remove(cell))
            useful += pushedFrom.values(cell);
    }
    reached.removeIf([&](Cell cell) { return !seen.contains(cell); });
    return reached;
}

// A game that is lost stays so, and so the move can be found by halving.
int findLostAt(const Level &level, const Moves &moves, Budget &budget)
{
    int least = 0;
    auto lost = static_cast<int>(moves.size());
    while (least < lost && !budget.isSpent()) {
        const int middle = (least + lost) / 2;
        if (verdictAfter(level, moves.first(middle), budget.left() / 2, budget)
            == Verdict::Unwinnable)
            lost = middle;
        else
            least = middle + 1;
    }
    return lost;
}

Found<Moves> findTraps(const Level &level, Budget &budget,
                       const std::function<void(const QList<Moves> &)> &show)
{
    constexpr int mostDeeds = 3;
    constexpr int mostTries = 60;
    constexpr qsizetype mostTraps = 8;
    constexpr qint64 effort = 600'000;
    Found<Moves> traps{{}, true};
    QSet<Cell> trapped;
    QList<Moves> sound{{}};
    int tries = 0;
    for (int depth = 0; depth < mostDeeds; ++depth) {
        QList<Moves> openings;
        for (const Moves &before : std::exchange(sound, {})) {
            for (const Moves &deed : nextDeeds(gameAfter(level, before), budget))
                openings.append(before + deed);
        }
        std::ranges::stable_sort(openings, {}, &Moves::size);
        for (const Moves &opening : std::as_const(openings)) {
            if (++tries > mostTries || traps.items.size() == mostTraps || budget.isSpent())
                return {traps.items, false};
            const Verdict verdict = verdictAfter(level, opening, effort, budget);
            traps.isComplete = traps.isComplete && verdict != Verdict::Unknown;
            if (verdict == Verdict::Optimal || verdict == Verdict::Winnable)
                sound.append(opening);
            if (verdict != Verdict::Unwinnable)
                continue;
            // It may have been lost on the way there.
            Moves trap = opening;
            while (trap.size() > 1
                   && verdictAfter(level, trap.first(trap.size() - 1), effort, budget)
                          == Verdict::Unwinnable)
                trap.removeLast();
            if (const Cell head = gameAfter(level, trap).player().head(); !trapped.contains(head)) {
                trapped.insert(head);
                traps.items.insert(
                    std::ranges::upper_bound(traps.items, trap.size(), {}, &Moves::size), trap);
                if (show)
                    show(traps.items);
            }
        }
    }
    return {traps.items, traps.isComplete && !budget.isSpent()};
}

Game gameAfter(Level level, const Moves &moves)
{
    NoBeans none;
    level.goal = Goal::EatAll;
    Game game(level, none);
    for (const Direction move : moves)
        game.step(move, none);
    return game;
}

} // namespace beansnake
