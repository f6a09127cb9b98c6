#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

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

} // namespace beansnake
