#pragma once

#include "core/io/Background.h"
#include "core/solver/Budget.h"

namespace beansnake {

/// A budget that ends when the job is stopped, and reports each further percent of it that is
/// spent.
class JobBudget : public Budget
{
public:
    /// The function is called on the thread that owns the job.
    JobBudget(qint64 limit, const Background::Job &job,
              const std::function<void(int percent)> &show)
        : Budget(limit, [this, limit, &job, show, shown = 0]() mutable {
            if (const int percent = static_cast<int>(spent() * 100 / limit);
                std::exchange(shown, percent) != percent)
                job.report(std::bind_front(show, percent));
            return job.isStopped();
        })
    {
    }

    Q_DISABLE_COPY_MOVE(JobBudget)
    ~JobBudget() = default;
};

} // namespace beansnake
