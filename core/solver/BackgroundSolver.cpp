#include "core/solver/BackgroundSolver.h"

namespace beansnake {

void prepareForSearches(QThreadPool &pool)
{
    pool.setMaxThreadCount(1);
    pool.setThreadPriority(QThread::LowPriority);
    pool.setStackSize(4 * 1024 * 1024);
    pool.setExpiryTimeout(-1);
}

BackgroundSolver::BackgroundSolver(QObject *parent)
    : QObject(parent)
{
    prepareForSearches(m_thread);
}

BackgroundSolver::~BackgroundSolver()
{
    drop();
    m_thread.waitForDone();
}

void BackgroundSolver::start(const std::variant<Level, Game> &position, SolveOptions options)
{
    drop();
    m_stop = std::make_shared<std::atomic<bool>>(false);
    const auto report = [this, stop = m_stop](auto deliver) {
        QMetaObject::invokeMethod(
            this,
            [this, stop, deliver] {
                if (stop == m_stop)
                    deliver();
            },
            Qt::QueuedConnection);
    };
    options.onWin = [this, report](const Solution &win) {
        report([this, win] { emit improved(win); });
    };
    options.shouldStop = [this, report, stop = m_stop, budget = options.budget,
                          shown = 0](qint64 states) mutable {
        if (const int percent = static_cast<int>(states * 100 / budget);
            std::exchange(shown, percent) != percent)
            report([this, percent] { emit progressed(percent); });
        return stop->load();
    };
    m_thread.start([this, report, position, options] {
        const Solution solution =
            std::visit([&](const auto &from) { return solve(from, options); }, position);
        report([this, solution] {
            m_stop.reset();
            emit finished(solution);
        });
    });
}

void BackgroundSolver::stop()
{
    if (m_stop)
        *m_stop = true;
}

void BackgroundSolver::drop()
{
    stop();
    m_stop.reset();
    m_thread.clear();
}

} // namespace beansnake
