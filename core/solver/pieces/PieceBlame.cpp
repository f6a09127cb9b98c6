#include "core/solver/pieces/PieceBlame.h"

#include "core/check/PieceText.h"
#include "core/game/Game.h"

namespace beansnake {

namespace {

template <typename Test>
Level replaced(Level level, Test test, Tile tile)
{
    for (const Cell cell : level.map.cellsWhere(test))
        level.map.set(cell, tile);
    return level;
}

/// A door or gate that bars the way to all that would open it, or that nothing in reach opens.
std::optional<Reason> findDeadlock(const Level &level, Tile bar)
{
    const QList<Cell> openers =
        level.map.cellsWhere([bar](Tile tile) { return arePartners(bar, tile); });
    const auto reachesOne = [&](const Level &trial) {
        const Arena arena(trial.map, trial.edges);
        return std::ranges::any_of(openers, [&](Cell cell) { return arena.isReachable(cell); });
    };
    if (reachesOne(replaced(
            level, [bar](Tile tile) { return tile == bar; }, Tile::Wall)))
        return std::nullopt;
    const Reason::Code behind =
        kindOf(bar) == TileKind::Door ? Reason::Code::KeyBehindDoor : Reason::Code::PlateBehindGate;
    return Reason{.code = reachesOne(level) ? behind : Reason::Code::NeverOpens,
                  .cells = openers + level.map.cellsOf(bar),
                  .piece = bar};
}

/// Those of the cells that a win on the easier level crosses, or all if it crosses none.
QList<Cell> crossed(const QList<Cell> &cells, const Level &easier, const Moves &win)
{
    NoBeans beans;
    Game game(easier, beans);
    QSet<Cell> visited;
    for (const Direction move : win) {
        game.step(move, beans);
        visited.insert(game.player().head());
    }
    QList<Cell> found = cells;
    found.removeIf([&](Cell cell) { return !visited.contains(cell); });
    return found.isEmpty() ? cells : found;
}

} // namespace

Reason blamePieces(const Level &level, const SolveOptions &options, qint64 &states,
                   LevelSolver solve)
{
    const auto tryWithout = [&](const Level &easier) {
        const qint64 budget = std::min(options.budget - states, options.budget / 8);
        const auto shouldStop = [&](qint64 more) {
            return options.shouldStop && options.shouldStop(states + more);
        };
        if (budget <= 0 || lacksBeans(easier.map) || shouldStop(0))
            return Solution();
        Solution solution = solve(
            easier, {.budget = budget, .budgetOnceWon = budget / 8, .shouldStop = shouldStop});
        states += solution.states;
        return solution;
    };

    for (const TileKind kind : PieceText::kinds()) {
        const auto isOfKind = [kind](Tile tile) { return kindOf(tile) == kind; };
        if (PieceText::blame(kind).isEmpty() || !hasAny(level.map, kind))
            continue;
        const Level easier = replaced(level, isOfKind, Tile::Floor);
        const Solution solution = tryWithout(easier);
        if (!solution.isWin())
            continue;
        const QList<Cell> cells = crossed(level.map.cellsWhere(isOfKind), easier, solution.moves);
        for (const Tile tile : PieceText::tilesOf(kind)) {
            const bool isMet = has(tile, Trait::Bars) && std::ranges::any_of(cells, [&](Cell cell) {
                                   return level.map.at(cell) == tile;
                               });
            if (const auto deadlock = isMet ? findDeadlock(level, tile) : std::nullopt)
                return *deadlock;
        }
        return {.code = Reason::Code::PieceInTheWay, .cells = cells, .piece = tileOf(kind)};
    }

    // Pieces never make a win possible, so what rules one out without them does so with them.
    const Level bare = replaced(level, isPiece, Tile::Floor);
    const Solution solution = tryWithout(bare);
    if (solution.verdict == Verdict::Unwinnable)
        return solution.reason;
    if (solution.isWin())
        return {Reason::Code::PiecesTogether,
                crossed(level.map.cellsWhere(isPiece), bare, solution.moves)};
    return {Reason::Code::EveryRouteFails};
}

} // namespace beansnake
