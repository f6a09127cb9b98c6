#pragma once

#include "core/solver/Solver.h"
#include "core/solver/search/Budget.h"

#include <variant>

namespace beansnake {

/// A level that is one change away from another.
struct Variant
{
    enum class Kind : std::uint8_t { Remove, AddWall, AddBean, Growth, Length };

    Kind kind = Kind::Remove;
    Cell cell;
    /// The new growth or length.
    int value = 0;
    Solution solution;

    bool changesMap() const { return kind < Kind::Growth; }
    /// With the solution, if there is one.
    Level appliedTo(Level level) const;
};

/// In the user's language, such as "At growth 3".
QString describe(const Variant &variant, const Level &original);

template <typename Item>
struct Found
{
    QList<Item> items;
    /// The budget was enough to be sure that nothing is missing.
    bool isComplete = false;
};

/// The pieces, other than burrows, without any one of which the fewest moves are the same. The
/// solution is the level's own, and nothing can be proved unless that is optimal.
Found<Cell> findIdlePieces(const Level &level, const Solution &solution, Budget &budget);
/// For a level that cannot be won: up to five that can, with a cell made floor or a lower growth or
/// length.
Found<Variant> findFixes(const Level &level, const Solution &solution, Budget &budget);
/// For a level with a win: the few changes after which it is proved to take longest, longest first.
Found<Variant> findHarder(const Level &level, const Solution &solution, Budget &budget);

/// Solves as a part of some larger work, which pays for it.
Solution solveWithin(const std::variant<Level, Game> &position, SolveOptions options,
                     Budget &budget);

} // namespace beansnake
