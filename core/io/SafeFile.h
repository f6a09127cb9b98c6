#pragma once

#include "core/io/FileError.h"

#include <QLockFile>

#include <memory>

namespace beansnake {

inline constexpr qint64 bytesPerMiB = qint64{1024} * 1024;

FileError tooLarge(int limitMiB);

/// Reads a regular file, and never more of it than the limit.
Read<QByteArray> readFile(const QString &path, int limitMiB);

/// Also through links and other spellings of the path.
bool isSameFile(const QString &first, const QString &second);

/// NAME.bad, or the like: where a damaged file goes, so that a new one does not overwrite it.
QString asidePath(const QString &path);
bool setAside(const QString &path);

/// Returns the level file's new path, which has a number if its name is taken there.
Read<QString> moveInto(const QString &folder, const QString &path);

/// Copies a file that is about to be written over to NAME.txt beside it, and returns that path.
Read<QString> keepAsText(const QString &path);

/// If there is no usable trash, it stays where it is.
[[nodiscard]] std::optional<FileError> moveToTrash(const QString &path);

/// Null if a living program holds it. Where none can be written, as on a full disk, it is not
/// locked.
std::shared_ptr<QLockFile> claimLock(const QString &path);

/// Leaves either the old file or the new one, whole.
[[nodiscard]] std::optional<FileError> writeFile(const QString &path, const QByteArray &bytes);
/// The same, unless it would be too large to be read again.
[[nodiscard]] std::optional<FileError> writeWithin(const QString &path, const QByteArray &bytes,
                                                   int limitMiB);

} // namespace beansnake
