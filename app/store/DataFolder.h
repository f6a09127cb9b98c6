#pragma once

#include <QJsonObject>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <future>

namespace beansnake {

inline constexpr int largestStoreMiB = 64;
/// Under it a store keeps what has been cleared.
inline constexpr auto clearedKey = "cleared";

enum class Mishap : std::uint8_t { NotSaved, GameNotKept, SetAside, FromNewerRelease };

/// Makes a file's new name outlast a power cut, as QSaveFile does only for its content.
void syncFolder(const QString &path);

/// The folder of the player's results. All writing happens in order on one other thread, and is
/// finished before this is destroyed.
class DataFolder : public QObject
{
    Q_OBJECT

public:
    explicit DataFolder(QString path);
    ~DataFolder() override { finishWriting(); }

    QString pathOf(const QString &name) const { return m_path + u'/' + name; }
    void run(std::function<void()> job) { m_writer.start(std::move(job)); }
    /// What the work returns, once all that came before it is written. Wait for it in the
    /// background.
    template <typename Work>
    auto ask(Work work)
    {
        const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
        const auto answer = task->get_future().share();
        run([task] { (*task)(); });
        return answer;
    }
    /// The job returns whether it worked, and is tried again until it does, as when a full disk has
    /// room again. An owner has one such job at a time: its latest.
    void persist(std::function<bool()> job, const void *owner = nullptr);
    /// The same, and a failure is reported.
    void write(std::function<bool()> job, const void *owner = nullptr);
    bool isBusy() const { return m_writer.activeThreadCount() > 0; }
    /// Also tries once more what has failed.
    void finishWriting();
    /// The same for an owner that is about to go.
    void withdraw(const void *owner);
    /// On any thread. Each is signalled once, when the event loop runs.
    void report(Mishap mishap, const QString &path);

signals:
    void mishap(beansnake::Mishap mishap, const QString &path);

private:
    struct Job
    {
        std::function<bool()> work;
        const void *owner = nullptr;
    };

    void catchUp();

    QString m_path;
    QList<std::pair<Mishap, QString>> m_reported;
    /// Only the writing thread touches it, unless that is idle.
    QList<Job> m_due;
    QTimer m_retry;
    QThreadPool m_writer;
};

/// A versioned JSON file that several copies of the program can change at once: each change is made
/// to what is in memory, and again, under a lock, to what is on the disk by then. A damaged file is
/// set aside, and one from a newer version is left alone.
class SharedJson : public QObject
{
public:
    using Change = std::function<void(QJsonObject &data)>;
    /// Runs on the writing thread, with what was written.
    using Afterwards = std::function<void(const QJsonObject &)>;

    SharedJson(DataFolder &folder, const QString &name, QString format);
    ~SharedJson() override { m_folder.withdraw(this); }

    const QJsonObject &data() const { return m_data; }
    void change(const Change &change, const Afterwards &afterwards = {});

private:
    /// Nothing if the file must not be replaced.
    std::optional<QJsonObject> read() const;
    bool writeChanges();

    DataFolder &m_folder;
    QString m_path;
    QString m_format;
    QJsonObject m_data;
    int m_changes = 0;
    // Only the writing thread touches these.
    QList<std::pair<Change, Afterwards>> m_unwritten;
    int m_written = 0;
};

} // namespace beansnake
