#include "app/store/DataFolder.h"

#include "core/io/SafeFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace beansnake {

namespace {

constexpr int storeVersion = 1;
constexpr int lockWaitMs = 5'000;

} // namespace

DataFolder::DataFolder(QString path)
    : m_path(std::move(path))
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
}

void DataFolder::write(std::function<bool()> job)
{
    run([this, job = std::move(job)] {
        if (!(QDir().mkpath(m_path) && job()))
            report(Mishap::NotSaved, m_path);
    });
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

void SharedJson::change(const Change &change,
                        const std::function<void(const QJsonObject &)> &afterwards)
{
    change(m_data);
    m_folder.write([this, change, afterwards, number = ++m_changes] {
        QLockFile lock(m_path + ".lock");
        // Copies that are killed while taking the lock can leave it taken, with no owner named.
        // Then losing a race is better than losing every change.
        lock.setStaleLockTime(lockWaitMs / 2);
        lock.tryLock(lockWaitMs);
        std::optional<QJsonObject> data = read();
        if (!data)
            return false;
        change(*data);
        if (writeFile(m_path, QJsonDocument(*data).toJson(QJsonDocument::Compact)))
            return false;
        if (afterwards)
            afterwards(*data);
        // This brings in what other copies wrote.
        QMetaObject::invokeMethod(this, [this, number, merged = *data] {
            m_data = number == m_changes ? merged : m_data;
        });
        return true;
    });
}

std::optional<QJsonObject> SharedJson::read() const
{
    const QJsonObject empty{{"format", m_format}, {"version", storeVersion}};
    const Read<QByteArray> bytes = readFile(m_path, largestStoreMiB);
    if (!bytes)
        return bytes.error().code == FileError::Code::NotFound ? std::optional(empty)
                                                               : std::nullopt;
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
