#include "core/solver/Solver.h"

#include "core/check/LevelCheck.h"
#include "core/solver/beans/BeanGraph.h"
#include "core/solver/beans/Portfolio.h"
#include "core/solver/pieces/PieceBlame.h"
#include "core/solver/pieces/PieceSolver.h"

namespace beansnake {

namespace {

Solution solveFromStart(const Level &level, const SolveOptions &options)
{
    NoBeans beans;
    return solve(Game(level, beans), options);
}

} // namespace

Solution solve(const Level &level, const SolveOptions &options)
{
    Level eatAll = level;
    eatAll.goal = Goal::EatAll;
    const QList<Problem> errors =
        level.goal == Goal::EatAll ? findErrors(level) : findErrors(level) + findErrors(eatAll);
    if (!errors.isEmpty())
        return {.verdict = Verdict::Unwinnable,
                .reason = {Reason::Code::LevelError, errors.first().cells, errors.first()}};
    Solution solution = solveFromStart(eatAll, options);
    if (solution.verdict == Verdict::Unwinnable && options.blamesPieces && hasPieces(level.map))
        solution.reason = blamePieces(eatAll, options, solution.states, solveFromStart);
    return solution;
}

Solution solve(const Game &game, const SolveOptions &options)
{
    Q_ASSERT(game.state() == GameState::Playing && game.level().goal == Goal::EatAll);
    if (!holdOn(game.level().map, BeanGraph::reliesOn))
        return solveWithPieces(game, options);
    return solveWithoutPieces(game, options);
}

} // namespace beansnake
