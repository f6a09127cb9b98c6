#include "core/solver/BackgroundSolver.h"

#include "core/solver/search/JobBudget.h"

namespace beansnake {

void BackgroundSolver::search(const std::variant<Level, Game> &position,
                              const SolveOptions &options)
{
    const auto work = [this, position, options](const Job &job) {
        SolveOptions reporting = options;
        reporting.onWin = [&](const Solution &win) {
            job.report([this, win] { emit improved(win); });
        };
        reporting.shouldStop =
            pollerOf(options.budget, job, [this](int percent) { emit progressed(percent); });
        return std::visit([&](const auto &from) { return solve(from, reporting); }, position);
    };
    start(work, [this](const Solution &solution) { emit finished(solution); });
}

} // namespace beansnake
