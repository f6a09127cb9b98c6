#pragma once

#include "core/io/Background.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// Makes a function that is told how much of the limit is spent, and answers whether the job is
/// stopped. Each further percent is shown, on the thread that owns the job.
inline auto pollerOf(qint64 limit, const Background::Job &job,
                     const std::function<void(int percent)> &show)
{
    return [limit, &job, show, shown = 0](qint64 spent) mutable {
        if (const int percent = static_cast<int>(spent * 100 / limit);
            std::exchange(shown, percent) != percent)
            job.report(std::bind_front(show, percent));
        return job.isStopped();
    };
}

/// A budget that shows its progress, and ends when the job is stopped.
class JobBudget : public Budget
{
public:
    JobBudget(qint64 limit, const Background::Job &job,
              const std::function<void(int percent)> &show)
        : Budget(limit,
                 [this, poll = pollerOf(limit, job, show)]() mutable { return poll(spent()); })
    {
    }

    Q_DISABLE_COPY_MOVE(JobBudget)
    ~JobBudget() = default;
};

} // namespace beansnake
