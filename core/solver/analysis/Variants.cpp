#include "core/solver/analysis/Variants.h"

#include "core/check/LevelCheck.h"
#include "core/check/PieceText.h"

#include <QCoreApplication>
#include <QSet>

#include <bit>
#include <numeric>

namespace beansnake {

using Kind = Variant::Kind;

namespace {

Level asEatAll(Level level)
{
    level.goal = Goal::EatAll;
    return level;
}

/// Gives each variant a little effort, and those that are still open four times as much, and so on,
/// since most are easy and one must not use up the budget. Returns whether all were settled.
bool settleAll(const Level &level, QList<Variant> &variants, const SolveOptions &options,
               Budget &budget, const std::function<bool(const Solution &)> &isSettled,
               const std::function<bool()> &isEnough = {})
{
    const auto isOpen = [&](const Variant &variant) { return !isSettled(variant.solution); };
    SolveOptions turn = options;
    for (turn.budget = 30'000; std::ranges::any_of(variants, isOpen);
         turn.budget = std::min(turn.budget * 4, std::numeric_limits<qint64>::max() / 8)) {
        for (Variant &variant : variants) {
            if (!isOpen(variant))
                continue;
            if (budget.isSpent())
                return false;
            turn.knownWin = variant.solution.isWin() ? variant.solution.moves : options.knownWin;
            const int provedBefore = variant.solution.lowerBound;
            variant.solution = solveWithin(variant.appliedTo(level), turn, budget);
            variant.solution.lowerBound = std::max(variant.solution.lowerBound, provedBefore);
            if (isEnough && isEnough())
                return true;
        }
    }
    return true;
}

/// The likeliest first: what is blamed, walls between two floors, pieces, beans.
QList<Variant> removals(const Level &level, const QList<Cell> &blamed)
{
    const Arena arena(level.map, level.edges);
    const QSet<Cell> isBlamed(blamed.begin(), blamed.end());
    std::array<QList<Variant>, 5> ranks;
    for (const Cell cell : level.map.cells()) {
        const Tile tile = level.map.at(cell);
        const auto waysIn = std::ranges::count_if(allDirections, [&](Direction way) {
            const Cell beside = arena.neighbour(cell, way);
            return level.map.contains(beside) && level.map.at(beside) != Tile::Wall;
        });
        const int rank = tile != Tile::Wall ? (tile == Tile::Bean ? 3 : 2) : waysIn > 1 ? 1 : 4;
        if (tile != Tile::Floor && (tile != Tile::Wall || waysIn > 0))
            ranks[isBlamed.contains(cell) && blamed.size() < 8 ? 0 : rank].append(
                {Kind::Remove, cell});
    }
    return std::accumulate(ranks.begin(), ranks.end(), QList<Variant>());
}

struct VariantText
{
    Q_DECLARE_TR_FUNCTIONS(VariantText)

public:
    static QString of(const Variant &variant, Tile tile)
    {
        switch (variant.kind) {
        case Kind::AddWall:
            return tr("With a wall here");
        case Kind::AddBean:
            return tr("With a bean here");
        case Kind::Growth:
            return tr("At growth %L1").arg(variant.value);
        case Kind::Length:
            return tr("At length %L1").arg(variant.value);
        case Kind::Remove:
            break;
        }
        if (isPiece(tile))
            return tr("Without “%1”").arg(PieceText::name(tile));
        return tile == Tile::Wall   ? tr("Without this wall")
               : tile == Tile::Bean ? tr("Without this bean")
               : isPortal(tile)     ? tr("Without this portal")
                                    : tr("Without this start");
    }
};

} // namespace

Level Variant::appliedTo(Level level) const
{
    if (changesMap())
        level.map.set(cell, kind == Kind::AddWall   ? Tile::Wall
                            : kind == Kind::AddBean ? Tile::Bean
                                                    : Tile::Floor);
    else
        (kind == Kind::Growth ? level.growth : level.length) = value;
    level.solution = solution.moves;
    return asEatAll(level);
}

QString describe(const Variant &variant, const Level &original)
{
    return VariantText::of(variant, original.map.at(variant.cell));
}

Found<Cell> findIdlePieces(const Level &level, const Solution &solution, Budget &budget)
{
    QList<Variant> variants;
    for (const Cell cell : level.map.cellsWhere(isPiece)) {
        if (kindOf(level.map.at(cell)) != TileKind::Burrow)
            variants.append({Kind::Remove, cell});
    }
    if (solution.verdict != Verdict::Optimal)
        return {{}, variants.isEmpty()};

    const qsizetype par = solution.moves.size();
    Found<Cell> idle;
    idle.isComplete = settleAll(
        level, variants, {.knownWin = solution.moves}, budget, [par](const Solution &other) {
            return other.verdict == Verdict::Optimal || other.verdict == Verdict::Unwinnable
                   || other.lowerBound > par || (other.isWin() && other.moves.size() < par);
        });
    for (const Variant &variant : std::as_const(variants)) {
        if (variant.solution.verdict == Verdict::Optimal && variant.solution.moves.size() == par)
            idle.items.append(variant.cell);
    }
    return idle;
}

Found<Variant> findFixes(const Level &level, const Solution &solution, Budget &budget)
{
    constexpr qsizetype most = 5;
    if (solution.verdict != Verdict::Unwinnable)
        return {{}, true};
    // The nearest few values and some halvings come before the cells, and the others last.
    QList<Variant> variants;
    QList<Variant> others;
    for (const auto &[kind, now, least] : {std::tuple(Kind::Growth, level.growth, growthRange.min),
                                           {Kind::Length, level.length, lengthRange.min}}) {
        for (int value = now - 1; value >= least; --value)
            (now - value <= 8 || std::has_single_bit(static_cast<unsigned>(value)) ? variants
                                                                                   : others)
                .append({kind, {}, value});
    }
    variants += removals(level, solution.reason.cells) + others;

    const auto wins = [&] {
        QList<Variant> found;
        std::ranges::copy_if(variants, std::back_inserter(found), &Solution::isWin,
                             &Variant::solution);
        return found;
    };
    const auto isEnough = [&] {
        std::array<qsizetype, 5> counts{};
        for (const Variant &variant : wins())
            ++counts[static_cast<int>(variant.kind)];
        return counts[0] + std::min<qsizetype>(counts[3], 1) + std::min<qsizetype>(counts[4], 1)
               >= most;
    };
    const bool isComplete = settleAll(
        level, variants, {.budgetOnceWon = 20'000}, budget,
        [](const Solution &other) { return other.verdict != Verdict::Unknown; }, isEnough);

    // The highest growth and length that will do say the most, so the lower ones only fill up.
    QList<Variant> fixes = wins();
    QList<Variant> lower;
    for (qsizetype index = fixes.size() - 1; index > 0; --index) {
        if (!fixes[index].changesMap()
            && std::ranges::count(fixes.first(index), fixes[index].kind, &Variant::kind) > 0)
            lower.prepend(fixes.takeAt(index));
    }
    return {(fixes + lower).mid(0, most), isComplete};
}

Found<Variant> findHarder(const Level &level, const Solution &solution, Budget &budget)
{
    QList<Variant> variants;
    for (const int more : {1, 2}) {
        if (growthRange.contains(level.growth + more))
            variants.append({Kind::Growth, {}, level.growth + more});
        if (lengthRange.contains(level.length + 3 * more))
            variants.append({Kind::Length, {}, level.length + 3 * more});
    }
    const Arena arena(level.map, level.edges);
    for (const Kind kind : {Kind::AddWall, Kind::Remove, Kind::AddBean}) {
        for (const Cell cell : level.map.cells()) {
            if (kind == Kind::Remove ? isPiece(level.map.at(cell))
                                     : level.map.at(cell) == Tile::Floor && arena.isReachable(cell))
                variants.append({kind, cell});
        }
    }
    // A change that leaves the known win alone cannot lengthen it.
    variants.removeIf([&](const Variant &variant) {
        return !budget.spend(std::ssize(level.map.values()) / 2 + solution.moves.size())
               || isSolution(variant.appliedTo(level), solution.moves);
    });

    const qsizetype par = solution.moves.size();
    // Nor is it worth proving the length of one that is known to be behind the best few.
    constexpr qsizetype most = 4;
    const auto isSettled = [&](const Solution &other) {
        const auto isAhead = [&](const Variant &variant) {
            return variant.solution.isWin() && variant.solution.lowerBound > other.moves.size();
        };
        return other.verdict == Verdict::Optimal || other.verdict == Verdict::Unwinnable
               || (other.isWin()
                   && (other.moves.size() <= par
                       || std::ranges::count_if(variants, isAhead) >= 3 * most));
    };
    const bool isComplete = settleAll(level, variants, {}, budget, isSettled) && !budget.isSpent();
    variants.removeIf([&](const Variant &variant) {
        return !variant.solution.isWin() || variant.solution.lowerBound <= par;
    });
    std::ranges::stable_sort(variants, std::greater(),
                             [](const Variant &variant) { return variant.solution.lowerBound; });

    // Neighbouring cells often do the same, so no kind of change may crowd out the others.
    QList<Variant> chosen;
    for (const Variant &variant : std::as_const(variants)) {
        if (chosen.size() < most
            && std::ranges::count(chosen, variant.kind, &Variant::kind)
                   < (variant.changesMap() ? 2 : 1))
            chosen.append(variant);
    }
    return {chosen, isComplete};
}

Solution solveWithin(const std::variant<Level, Game> &position, SolveOptions options,
                     Budget &budget)
{
    qint64 paid = 0;
    const auto pay = [&](qint64 states) {
        budget.spend(states - std::exchange(paid, states));
        return budget.isSpent();
    };
    options.shouldStop = pay;
    options.blamesPieces = false;
    const Solution solution =
        std::visit([&](const auto &from) { return solve(from, options); }, position);
    // Checking a level and making its graph is not counted in states.
    const Level &level =
        position.index() == 0 ? std::get<Level>(position) : std::get<Game>(position).level();
    pay(std::max(paid, solution.states) + 200 + 4 * std::ssize(level.map.values()));
    return solution;
}

} // namespace beansnake
