#pragma once

#include "core/io/FileError.h"

#include <QVariantMap>

namespace beansnake {

/// Whatever QSettings can read of a settings file. No line affects another.
QVariantMap readIniFile(const QString &path);

/// If a line is neither a comment, a section nor a value, keeps the file as NAME.bad and leaves
/// only its other lines. Returns whether it did.
bool mendIniFile(const QString &path);

/// Sets those values, which are texts, numbers, lists of texts or bytes. Every other line stays,
/// also what another copy of the program wrote.
[[nodiscard]] std::optional<FileError> updateIniFile(const QString &path,
                                                     const QVariantMap &changes);

} // namespace beansnake
