#include "core/solver/Flaws.h"

#include "core/check/LevelCheck.h"
#include "core/solver/Solver.h"

#include <QCoreApplication>

namespace beansnake {

QList<Flaw> findFlaws(const QList<Level> &levels, qint64 budget,
                      const std::function<bool(int)> &goOn)
{
    QList<Flaw> flaws;
    for (int done = 0; done < levels.size() && goOn(done); ++done) {
        const Level &level = levels[done];
        if (const QList<Problem> errors = findErrors(level); !errors.isEmpty()) {
            flaws.append({done + 1,
                          {.verdict = Verdict::Unwinnable,
                           .reason = {.code = Reason::Code::LevelError, .error = errors.first()}}});
        } else if (level.goal == Goal::EatAll && !isSolution(level, level.solution)) {
            const Solution solution =
                solve(level, {.budget = budget,
                              .budgetOnceWon = 0,
                              .blamesPieces = false,
                              .shouldStop = [&](qint64) { return !goOn(done); }});
            if (!solution.isWin())
                flaws.append({done + 1, solution});
        }
    }
    return flaws;
}

QString describe(const Flaw &flaw)
{
    if (flaw.solution.reason.code == Reason::Code::LevelError)
        return describe(flaw.solution.reason.error);
    return flaw.solution.verdict == Verdict::Unwinnable
               ? QCoreApplication::translate("Flaws", "It cannot be won.")
               : QCoreApplication::translate("Flaws", "No way to win it was found.");
}

} // namespace beansnake
