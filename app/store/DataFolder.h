#pragma once

#include <QJsonObject>
#include <QObject>
#include <QThreadPool>

#include <functional>

namespace beansnake {

inline constexpr int largestStoreMiB = 64;

enum class Mishap : std::uint8_t { NotSaved, GameNotKept, SetAside, FromNewerRelease };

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
    /// The job returns whether it worked.
    void write(std::function<bool()> job);
    void finishWriting() { m_writer.waitForDone(); }
    /// On any thread. Each is signalled once, when the event loop runs.
    void report(Mishap mishap, const QString &path);

signals:
    void mishap(beansnake::Mishap mishap, const QString &path);

private:
    QString m_path;
    QList<std::pair<Mishap, QString>> m_reported;
    QThreadPool m_writer;
};

/// A versioned JSON file that several copies of the program can change at once: each change is made
/// to what is in memory, and again, under a lock, to what is on the disk by then. A damaged file is
/// set aside, and one from a newer version is left alone.
class SharedJson : public QObject
{
public:
    using Change = std::function<void(QJsonObject &data)>;

    SharedJson(DataFolder &folder, const QString &name, QString format);
    ~SharedJson() override { m_folder.finishWriting(); }

    const QJsonObject &data() const { return m_data; }
    /// The second function runs on the writing thread, with what was written.
    void change(const Change &change,
                const std::function<void(const QJsonObject &)> &afterwards = {});

private:
    /// Nothing if the file must not be replaced.
    std::optional<QJsonObject> read() const;

    DataFolder &m_folder;
    QString m_path;
    QString m_format;
    QJsonObject m_data;
    int m_changes = 0;
};

} // namespace beansnake
