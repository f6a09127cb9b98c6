#include "core/io/Background.h"

#include <QtConcurrentRun>

namespace beansnake {

Background::Background(QObject *parent)
    : QObject(parent)
{
    // Long searches must not hold up the reading of a file, and deep ones need the stack.
    constexpr int fewestThreads = 8;
    QThreadPool &pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(fewestThreads, pool.maxThreadCount()));
    pool.setStackSize(4 * 1024 * 1024);

    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (!m_watcher.isCanceled())
            std::exchange(*m_watcher.resultAt(index), nullptr)();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isRunning = false;
        runNext();
    });
}

void Background::cancel()
{
    stop();
    m_watcher.cancel();
    m_next = nullptr;
    m_isBusy = false;
}

void Background::enqueue(std::function<void(const Job &)> task)
{
    cancel();
    m_isStopped = std::make_shared<std::atomic<bool>>(false);
    m_next = std::move(task);
    m_isBusy = true;
    runNext();
}

void Background::runNext()
{
    if (m_isRunning || !m_next)
        return;
    m_isRunning = true;
    m_watcher.setFuture(
        QtConcurrent::run([task = std::exchange(m_next, nullptr), isStopped = m_isStopped](
                              Job::Reports &reports) { task(Job(reports, isStopped.get())); }));
}

} // namespace beansnake
