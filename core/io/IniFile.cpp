#include "core/io/IniFile.h"

#include "core/io/SafeFile.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QTemporaryDir>

namespace beansnake {

namespace {

constexpr int largestIniMiB = 16;

std::optional<QVariantMap> parseIni(const QString &path)
{
    QSettings file(path, QSettings::IniFormat);
    file.setFallbacksEnabled(false);
    QVariantMap values;
    for (const QString &key : file.allKeys())
        values.insert(key, file.value(key));
    file.sync(); // sections are only parsed on demand, and this reports their faults
    return file.status() == QSettings::FormatError ? std::nullopt : std::optional(values);
}

/// Written by QSettings where it can do no harm, with a last key to show that all of it was.
std::optional<QByteArray> toIni(const QVariantMap &values)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return std::nullopt;
    QSettings file(scratch.filePath("settings.ini"), QSettings::IniFormat);
    for (const auto &[key, value] : values.asKeyValueRange()) {
        if (value.isValid())
            file.setValue(key, value);
    }
    file.setValue("zzz/end", 1);
    file.sync();
    const Read<QByteArray> bytes = readFile(file.fileName(), largestIniMiB);
    const qsizetype end = bytes ? bytes->lastIndexOf("[zzz]") : -1;
    return end < 0 ? std::nullopt : std::optional(bytes->first(end).trimmed() + '\n');
}

} // namespace

QVariantMap readIniFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return {};
    const auto values = info.size() <= largestIniMiB * bytesPerMiB ? parseIni(path) : std::nullopt;
    if (!values)
        setAside(path);
    return values.value_or(QVariantMap());
}

std::optional<FileError> updateIniFile(const QString &path, const QVariantMap &changes)
{
    constexpr int longestWaitMs = 1'000;
    QDir().mkpath(QFileInfo(path).path());
    // Not the ".lock" that QSettings takes. Losing a race is better than losing the change.
    QLockFile lock(path + ".writing");
    lock.setStaleLockTime(longestWaitMs / 2);
    lock.tryLock(longestWaitMs);

    QVariantMap values = readIniFile(path);
    values.insert(changes);
    const std::optional<QByteArray> bytes = toIni(values);
    return bytes ? writeFile(path, *bytes) : FileError{FileError::Code::CannotWrite};
}

} // namespace beansnake
