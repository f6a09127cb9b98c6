#include "core/solver/BackgroundSolver.h"

namespace beansnake {

void BackgroundSolver::search(const std::variant<Level, Game> &position,
                              const SolveOptions &options)
{
    const auto work = [this, position, options](const Job &job) {
        SolveOptions reporting = options;
        reporting.onWin = [&](const Solution &win) {
            job.report([this, win] { emit improved(win); });
        };
        reporting.shouldStop = [&, shown = 0](qint64 states) mutable {
            if (const int percent = static_cast<int>(states * 100 / options.budget);
                std::exchange(shown, percent) != percent)
                job.report([this, percent] { emit progressed(percent); });
            return job.isStopped();
        };
        return std::visit([&](const auto &from) { return solve(from, reporting); }, position);
    };
    start(work, [this](const Solution &solution) { emit finished(solution); });
}

} // namespace beansnake
