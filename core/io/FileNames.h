#pragma once

#include <QString>

namespace beansnake {

/// A file name, without folder or extension, that any system takes and that resembles the text.
QString safeFileName(const QString &text);

/// Makes the folder if need be.
QString unusedLevelPath(const QString &folder, const QString &title);

} // namespace beansnake
