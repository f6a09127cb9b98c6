#include "core/solver/KnownWin.h"

#include "core/check/LevelCheck.h"
#include "core/solver/Solver.h"

namespace beansnake {

Solution knownWin(const Level &level, SolveOptions options)
{
    if (level.goal != Goal::EatAll || !findErrors(level).isEmpty())
        return {};
    if (isSolution(level, level.solution))
        return {.verdict = Verdict::Winnable, .moves = level.solution};
    options.blamesPieces = false;
    return solve(level, options);
}

} // namespace beansnake
