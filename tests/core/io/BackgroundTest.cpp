#include "core/io/Background.h"

#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QThreadPool>

using namespace beansnake;

namespace {

void letAllWorkArrive()
{
    do
        QCoreApplication::processEvents();
    while (QThreadPool::globalInstance()->activeThreadCount() > 0);
    QCoreApplication::processEvents();
}

} // namespace

class BackgroundTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_results.clear(); }

    void onlyTheLatestResultArrivesAndThoseBetweenNeverRun()
    {
        Background background;
        std::atomic<int> runs = 0;
        for (int number = 0; number < 5; ++number) {
            background.start([&runs, number](const auto &) { return ++runs * 10 + number; },
                             collector());
            QThreadPool::globalInstance()->waitForDone();
        }
        QTRY_VERIFY(!background.isBusy());
        QCOMPARE(m_results, QList{24});
    }

    void nothingArrivesOnceCancelledOrGone()
    {
        const auto work = [this](const Background::Job &job) {
            job.report([this] { m_results.append(1); });
            return 2;
        };
        Background cancelled;
        auto gone = std::make_unique<Background>();
        cancelled.start(work, collector());
        gone->start(work, collector());
        QThreadPool::globalInstance()->waitForDone();
        cancelled.cancel();
        gone.reset();
        letAllWorkArrive();
        QVERIFY(m_results.isEmpty() && !cancelled.isBusy());

        cancelled.start(work, collector());
        QTRY_COMPARE(m_results, QList({1, 2}));
    }

    void stoppedWorkStillGivesItsResult()
    {
        Background background;
        background.start(
            [](const Background::Job &job) {
                while (!job.isStopped())
                    QThread::yieldCurrentThread();
                return 7;
            },
            collector());
        background.stop();
        QTRY_COMPARE(m_results, QList{7});
    }

    void whatWorkHasFreedGoesBackToTheSystem()
    {
#if !defined(__GLIBC__) || defined(__SANITIZE_ADDRESS__)
        QSKIP("needs glibc's own allocator");
#endif
        const double before = memoryMiB("VmRSS");
        Background background;
        QByteArray kept;
        // 200 MiB in small blocks, under one that stays.
        background.start(
            [](const auto &) {
                QByteArrayList blocks;
                while (blocks.size() < 25'600)
                    blocks.append(QByteArray(8'192, 'x'));
                return blocks.last();
            },
            [&kept](const QByteArray &last) { kept = last; });
        letAllWorkArrive();
        QTRY_VERIFY(!kept.isEmpty());
        QVERIFY(memoryMiB("VmRSS") < before + 50);
    }

private:
    std::function<void(int)> collector()
    {
        return [this](int result) { m_results.append(result); };
    }

    QList<int> m_results;
};

BEANSNAKE_SUITE(QCoreApplication, BackgroundTest)
#include "BackgroundTest.moc"
