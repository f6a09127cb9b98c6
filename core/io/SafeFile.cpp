#include "core/io/SafeFile.h"

#include "core/io/FileNames.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace beansnake {

FileError tooLarge(int limitMiB)
{
    return {.code = cause::tooLarge, .range = {0, limitMiB}};
}

Read<QByteArray> readFile(const QString &path, int limitMiB)
{
    const QFileInfo info(path);
    if (!info.exists())
        return FileError{cause::notFound};
    // Opening a pipe would wait for a writer.
    if (!info.isFile())
        return FileError{cause::notAFile};

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileError{.code = cause::cannotRead, .found = file.errorString()};
    const qint64 limit = limitMiB * bytesPerMiB;
    QByteArray bytes = file.read(std::min(file.size(), limit) + 1);
    if (file.error() != QFileDevice::NoError)
        return FileError{.code = cause::cannotRead, .found = file.errorString()};
    if (bytes.size() > limit)
        return tooLarge(limitMiB);
    return bytes;
}

bool isSameFile(const QString &first, const QString &second)
{
    return QFileInfo::exists(first) && QFileInfo(first) == QFileInfo(second);
}

QString asidePath(const QString &path)
{
    QString aside = path + ".bad";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".bad" + QString::number(number);
    return aside;
}

bool setAside(const QString &path)
{
    return QFile::rename(path, asidePath(path));
}

Read<QString> moveInto(const QString &folder, const QString &path)
{
    const QFileInfo info(path);
    QString moved = folder + u'/' + info.fileName();
    if (!QDir().mkpath(folder) || QFile::exists(moved))
        moved = unusedPath(folder, info.completeBaseName(), levelSuffix);
    if (QFile file(path); !file.rename(moved))
        return FileError{.code = cause::cannotWrite, .found = file.errorString()};
    return moved;
}

Read<QString> keepAsText(const QString &path)
{
    const QFileInfo info(path);
    const QString copy = unusedPath(info.path(), info.completeBaseName(), QLatin1String(".txt"));
    if (QFile file(path); !file.copy(copy))
        return FileError{.code = cause::cannotWrite, .found = file.errorString()};
    return copy;
}

std::optional<FileError> moveToTrash(const QString &path)
{
    bool hasTrash = true;
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    // If Qt 6.4 cannot make this folder, it takes the current one for the trash.
    const QDir home(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    hasTrash = home.mkpath(".")
               && (home.mkdir("Trash", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)
                   || QFileInfo(home, "Trash").isDir());
#endif
    if (hasTrash && QFile::moveToTrash(path))
        return std::nullopt;
    return FileError{.code = cause::cannotTrash, .found = QDir::toNativeSeparators(path)};
}

std::shared_ptr<QLockFile> claimLock(const QString &path)
{
    auto lock = std::make_shared<QLockFile>(path);
    // Age frees one that names no owner. A living owner keeps it, as Qt also locks it natively.
    lock->setStaleLockTime(1'000);
    return lock->tryLock(0) || lock->error() != QLockFile::LockFailedError ? lock : nullptr;
}

std::optional<FileError> writeFile(const QString &path, const QByteArray &bytes)
{
    // The final rename would replace a device or a pipe.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return FileError{cause::notAFile};

    // On a full disk commit() alone reports success and leaves an empty file.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
        && file.commit())
        return std::nullopt;
    FileError error{.code = cause::cannotWrite, .found = file.errorString()};
    file.cancelWriting();
    return error;
}

std::optional<FileError> writeWithin(const QString &path, const QByteArray &bytes, int limitMiB)
{
    return bytes.size() > limitMiB * bytesPerMiB ? tooLarge(limitMiB) : writeFile(path, bytes);
}

} // namespace beansnake
