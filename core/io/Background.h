#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace beansnake {

/// Runs the work on the thread pool and hands its result to the receiver's thread, unless the
/// receiver has gone by then. QFuture::then() with a context would crash in that case.
template <typename Work, typename Finish>
void inBackground(QObject *receiver, Work work, Finish finish)
{
    auto *watcher = new QFutureWatcher<std::invoke_result_t<Work>>(receiver);
    QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [watcher, finish] {
        watcher->deleteLater();
        finish(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(
        [work](QPromise<std::invoke_result_t<Work>> &promise) { promise.addResult(work()); }));
}

/// Runs one piece of work at a time. Of those asked for meanwhile it runs only the last, and only
/// that one's result is handed over.
class LatestWork
{
public:
    bool isBusy() const { return m_isBusy; }

    /// The receiver must own this.
    template <typename Work, typename Finish>
    void run(QObject *receiver, Work work, Finish finish)
    {
        if (std::exchange(m_isBusy, true)) {
            m_next = [=, this] { run(receiver, work, finish); };
            return;
        }
        inBackground(receiver, work, [this, finish](const auto &result) {
            m_isBusy = false;
            if (const auto next = std::exchange(m_next, nullptr))
                next();
            else
                finish(result);
        });
    }

private:
    bool m_isBusy = false;
    std::function<void()> m_next;
};

} // namespace beansnake
