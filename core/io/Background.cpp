#include "core/io/Background.h"

#include <QElapsedTimer>
#include <QtConcurrentRun>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace beansnake {

namespace {

/// glibc keeps what a thread has freed for that thread, so each one in the pool would come to hold
/// as much as the largest search.
void runAndReturnMemory(const std::function<void()> &work)
{
#ifdef __GLIBC__
    // Left alone, these rise to 32 and 64 MiB, and malloc_trim() spares that much of each thread.
    constexpr int largeBytes = 4 * 1024 * 1024;
    [[maybe_unused]] static const int isSet =
        mallopt(M_MMAP_THRESHOLD, largeBytes) + mallopt(M_TRIM_THRESHOLD, largeBytes);
    // Quicker work cannot have used much.
    constexpr int quickMs = 20;
    QElapsedTimer timer;
    timer.start();
    work();
    if (timer.hasExpired(quickMs))
        malloc_trim(0);
#else
    work();
#endif
}

} // namespace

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
    m_watcher.setFuture(QtConcurrent::run(
        [task = std::exchange(m_next, nullptr), isStopped = m_isStopped](Job::Reports &reports) {
            runAndReturnMemory([&] { task(Job(reports, isStopped.get())); });
        }));
}

} // namespace beansnake
