#include "tests/support/LevelAudit.h"

#include "core/game/Pace.h"
#include "core/solver/analysis/Variants.h"
#include "core/solver/pieces/PieceGuide.h"

#include <QSet>

#include <map>

namespace beansnake {

namespace {

bool isProvedToDiffer(const Level &other, const Solution &solution, Budget &budget)
{
    for (qint64 effort = 100'000; !budget.isSpent(); effort *= 5) {
        const Solution found =
            solveWithin(other, {.budget = effort, .knownWin = solution.moves}, budget);
        if (found.verdict == Verdict::Unwinnable || found.lowerBound > solution.moves.size()
            || (found.isWin() && found.moves.size() < solution.lowerBound))
            return true;
        if (found.verdict == Verdict::Optimal)
            break;
    }
    return false;
}

struct Walk
{
    std::vector<PieceSpace::Word> words;
    Moves moves;
    /// The moves until a key may be pressed again.
    int rest = 0;
    qint64 rank = 0;
};

std::optional<Moves> searchGently(const PieceSpace &space, PieceGuide &guide, int gap, int width,
                                  Budget &budget)
{
    constexpr int longest = 1'000;
    std::vector<Walk> walks{{{space.start().words().begin(), space.start().words().end()}}};
    QSet<std::uint64_t> seen;
    std::vector<PieceSpace::Word> next;
    while (!walks.empty() && budget.spend(16 * std::ssize(walks))) {
        std::vector<Walk> longer;
        for (const Walk &walk : walks) {
            const PieceSpace::Position from(space, walk.words);
            for (const Direction move : allDirections) {
                const bool isPress =
                    move != from.heading() && !isArrow(space.arena().map().at(from.head()));
                if ((isPress && walk.rest > 0)
                    || !space.step(from, move, PieceSpace::wholeBody, next))
                    continue;
                if (PieceSpace::Position(space, next).isWon())
                    return walk.moves + Moves{move};
                if (const auto rank =
                        guide.rank({space, next}, longest - static_cast<int>(walk.moves.size())))
                    longer.push_back({next, walk.moves + Moves{move},
                                      isPress ? gap - 1 : std::max(walk.rest - 1, 0), *rank});
            }
        }
        std::ranges::stable_sort(longer, {}, &Walk::rank);
        walks.clear();
        for (auto walk = longer.begin(); walk != longer.end() && std::ssize(walks) < width;
             ++walk) {
            next = walk->words;
            space.forget(next, 4);
            const std::uint64_t likeness =
                PieceSpace::hashOf(next) + static_cast<unsigned>(walk->rest);
            if (!seen.contains(likeness))
                walks.push_back(std::move(*walk));
            seen.insert(likeness);
        }
    }
    return std::nullopt;
}

} // namespace

QString findNeedlessKinds(const Level &level, const Solution &solution, Budget &budget)
{
    std::map<TileKind, QList<Cell>> kinds;
    for (const Cell cell : level.map.cells()) {
        if (const Tile tile = level.map.at(cell); isPiece(tile) || isPortal(tile))
            kinds[kindOf(tile)].append(cell);
    }
    QString needless;
    for (const auto &[kind, cells] : kinds) {
        Level without = level;
        for (const Cell cell : cells)
            without.map.set(cell, Tile::Floor);
        if (!isProvedToDiffer(without, solution, budget))
            needless += static_cast<char>(level.map.at(cells.first()));
    }
    Level solid = level;
    solid.edges = Edges::Solid;
    if (level.edges == Edges::Wrap && !isProvedToDiffer(solid, solution, budget))
        needless += u'~';
    return needless;
}

std::optional<Moves> findGentleWin(const Level &level, Budget &budget)
{
    NoBeans none;
    const Game game(level, none);
    const PieceSpace space(game);
    const std::optional<Outline> outline = Outline::of(space, budget);
    if (!outline)
        return std::nullopt;
    const PieceBound bound(space, *outline, 4'000'000, budget);
    if (budget.isSpent())
        return std::nullopt;
    PieceGuide guide(space, *outline, bound, budget);
    const int gap = gentleMs / moveIntervalMs(level.speed) + 1;
    for (const int width : {30, 200, 1'500}) {
        if (std::optional<Moves> win = searchGently(space, guide, gap, width, budget))
            return win;
    }
    return std::nullopt;
}

int shortestReactionMs(const Level &level, const Moves &moves)
{
    NoBeans none;
    Game game(level, none);
    qint64 shortest = std::numeric_limits<int>::max();
    std::optional<qint64> lastPress;
    for (const Direction move : moves) {
        if (move != game.player().heading() && !isArrow(level.map.at(game.player().head()))) {
            if (lastPress)
                shortest = std::min(shortest, game.timeMs() - *lastPress);
            lastPress = game.timeMs();
        }
        game.step(move, none);
    }
    return static_cast<int>(shortest);
}

} // namespace beansnake
