#include "app/store/DataFolder.h"

#include "core/io/SafeFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace beansnake {

namespace {

constexpr int storeVersion = 1;
constexpr int lockWaitMs = 5'000;
constexpr int retryMs = 3'000;

} // namespace

void syncFolder([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_UNIX
    if (const int folder = open(QFile::encodeName(path), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
#endif
}

DataFolder::DataFolder(QString path)
    : m_path(std::move(path))
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryMs);
    connect(&m_retry, &QTimer::timeout, this, [this] { run([this] { catchUp(); }); });
}

void DataFolder::persist(std::function<bool()> job, const void *owner)
{
    run([this, job = std::move(job), owner] {
        m_due.removeIf([owner](const Job &due) { return owner != nullptr && due.owner == owner; });
        m_due.append({job, owner});
        catchUp();
    });
}

void DataFolder::write(std::function<bool()> job, const void *owner)
{
    const auto reporting = [this, job = std::move(job)] {
        const bool isWritten = QDir().mkpath(m_path) && job();
        if (isWritten)
            syncFolder(m_path);
        else
            report(Mishap::NotSaved, m_path);
        return isWritten;
    };
    persist(reporting, owner);
}

void DataFolder::finishWriting()
{
    m_writer.waitForDone();
    catchUp();
}

void DataFolder::withdraw(const void *owner)
{
    finishWriting();
    m_due.removeIf([owner](const Job &due) { return due.owner == owner; });
}

void DataFolder::catchUp()
{
    for (const Job &job : std::exchange(m_due, {})) {
        if (!job.work())
            m_due.append(job);
    }
    if (!m_due.isEmpty())
        QMetaObject::invokeMethod(&m_retry, qOverload<>(&QTimer::start));
}

void DataFolder::report(Mishap mishap, const QString &path)
{
    const auto signalOnce = [this, mishap, path] {
        if (m_reported.contains(std::pair(mishap, path)))
            return;
        m_reported.append({mishap, path});
        emit this->mishap(mishap, path);
    };
    // Queued, since the stores are read before anything listens.
    QMetaObject::invokeMethod(this, signalOnce, Qt::QueuedConnection);
}

SharedJson::SharedJson(DataFolder &folder, const QString &name, QString format)
    : m_folder(folder)
    , m_path(folder.pathOf(name))
    , m_format(std::move(format))
    , m_data(read().value_or(QJsonObject()))
{
}

void SharedJson::change(const Change &change, const Afterwards &afterwards)
{
    change(m_data);
    ++m_changes;
    m_folder.run([this, change, afterwards] { m_unwritten.append({change, afterwards}); });
    m_folder.write([this] { return writeChanges(); }, this);
}

bool SharedJson::writeChanges()
{
    QLockFile lock(m_path + ".lock");
    // Copies that are killed while taking the lock can leave it taken, with no owner named.
    // Then losing a race is better than losing every change.
    lock.setStaleLockTime(lockWaitMs / 2);
    lock.tryLock(lockWaitMs);
    std::optional<QJsonObject> data = read();
    if (!data)
        return false;
    for (const auto &[change, afterwards] : std::as_const(m_unwritten))
        change(*data);
    if (writeFile(m_path, QJsonDocument(*data).toJson(QJsonDocument::Compact)))
        return false;
    for (const auto &[change, afterwards] : std::exchange(m_unwritten, {})) {
        ++m_written;
        if (afterwards)
            afterwards(*data);
    }
    // This brings in what other copies wrote.
    QMetaObject::invokeMethod(
        this,
        [this, written = m_written, merged = *data] {
            m_data = written == m_changes ? merged : m_data;
        },
        Qt::QueuedConnection);
    return true;
}

std::optional<QJsonObject> SharedJson::read() const
{
    const QJsonObject empty{{"format", m_format}, {"version", storeVersion}};
    const Read<QByteArray> bytes = readFile(m_path, largestStoreMiB);
    if (!bytes)
        return bytes.error().code == cause::notFound ? std::optional(empty) : std::nullopt;
    const QJsonObject data = QJsonDocument::fromJson(*bytes).object();
    if (data["format"] == m_format && data["version"] == storeVersion)
        return data;
    if (data["version"].toInt() > storeVersion) {
        m_folder.report(Mishap::FromNewerRelease, m_path);
        return std::nullopt;
    }
    if (!setAside(m_path))
        return std::nullopt;
    m_folder.report(Mishap::SetAside, m_path);
    return empty;
}

} // namespace beansnake
