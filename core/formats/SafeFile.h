#pragma once

#include "core/formats/FileError.h"

namespace beansnake {

inline constexpr qint64 bytesPerMiB = qint64{1024} * 1024;

FileError tooLarge(int limitMiB);

/// Reads a regular file, and never more of it than the limit.
Read<QByteArray> readFile(const QString &path, int limitMiB);

/// Leaves either the old file or the new one, whole.
[[nodiscard]] std::optional<FileError> writeFile(const QString &path, const QByteArray &bytes);

} // namespace beansnake
