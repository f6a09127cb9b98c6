#pragma once

#include <QFutureWatcher>
#include <QPointer>
#include <QPromise>

#include <atomic>
#include <functional>
#include <memory>

namespace beansnake {

/// Long work tells it how many things are done, and learns whether to go on.
using GoOn = std::function<bool(qsizetype done)>;

/// Runs work on another thread, one piece at a time. Only what comes of the latest arrives, on the
/// owner's thread, and nothing once this is gone. It never waits, so the work must own all it uses.
class Background : public QObject
{
    /// Emptied on delivery, as a future keeps its results, and with them any lock they hold.
    using Report = std::shared_ptr<std::function<void()>>;

public:
    /// What the work can ask and do.
    class Job
    {
    public:
        /// Whether the work has been asked to end early.
        bool isStopped() const { return *m_isStopped; }
        /// Calls it on the owner's thread, unless the work is out of date by then.
        void report(const std::function<void()> &deliver) const
        {
            m_reports.addResult(std::make_shared<Report::element_type>(deliver));
        }

    private:
        friend Background;
        using Reports = QPromise<Report>;

        Job(Reports &reports, const std::atomic<bool> *isStopped)
            : m_reports(reports)
            , m_isStopped(isStopped)
        {
        }

        Reports &m_reports;
        const std::atomic<bool> *m_isStopped;
    };

    explicit Background(QObject *parent = nullptr);
    ~Background() override { cancel(); }

    /// Cancels what came before. The work takes a Job, and its result is handed to finish.
    template <typename Work, typename Finish>
    void start(const Work &work, const Finish &finish)
    {
        enqueue([this, work, finish](const Job &job) {
            job.report([this, finish, result = work(job)] {
                m_isBusy = false;
                finish(result);
            });
        });
    }

    /// True from start() until the result has arrived.
    bool isBusy() const { return m_isBusy; }
    /// Asks the work to end early. Its result still arrives.
    void stop() { *m_isStopped = true; }
    void cancel();

private:
    void enqueue(std::function<void(const Job &)> task);
    void runNext();

    QFutureWatcher<Report> m_watcher;
    std::function<void(const Job &)> m_next;
    std::shared_ptr<std::atomic<bool>> m_isStopped = std::make_shared<std::atomic<bool>>();
    bool m_isRunning = false;
    bool m_isBusy = false;
};

/// For work that must not replace other work. It ends with its owner.
template <typename Work, typename Finish>
Background *runOnce(QObject *owner, const Work &work, const Finish &finish)
{
    auto *background = new Background(owner);
    background->start(work, [background, finish](const auto &result) {
        // Afterwards, as it may wait for an answer in an event loop of its own.
        const QPointer<Background> self(background);
        finish(result);
        if (self)
            self->deleteLater();
    });
    return background;
}

} // namespace beansnake
