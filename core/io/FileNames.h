#pragma once

#include <QString>

namespace beansnake {

inline constexpr QLatin1String levelSuffix(".json");
inline constexpr QLatin1String packSuffix(".pack.json");
inline constexpr QLatin1String replaySuffix(".replay.json");

/// The path with that ending, whatever other dots it has, and never as another kind of file.
QString withSuffix(QString path, QLatin1String suffix);

/// A file name, without folder or extension, that any system takes and that resembles the text.
QString safeFileName(const QString &text);

/// A path in the folder that nothing has yet, named after the title. Makes the folder if need be.
QString unusedPath(const QString &folder, const QString &title, QLatin1String suffix);

} // namespace beansnake
