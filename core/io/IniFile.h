#pragma once

#include "core/io/FileError.h"

#include <QVariantMap>

namespace beansnake {

/// All values of a settings file. One that cannot be parsed is set aside.
QVariantMap readIniFile(const QString &path);

/// Sets those values and keeps all others, also what another copy of the program wrote; an invalid
/// value removes its key. QSettings alone would leave an empty file on a full disk.
[[nodiscard]] std::optional<FileError> updateIniFile(const QString &path,
                                                     const QVariantMap &changes);

} // namespace beansnake
