#include "core/io/FileNames.h"

#include "core/level/Level.h"

#include <QDir>
#include <QRegularExpression>

namespace beansnake {

QString withSuffix(QString path, QLatin1String suffix)
{
    if (suffix == packSuffix && !path.endsWith(suffix, Qt::CaseInsensitive)
        && path.endsWith(levelSuffix))
        path.chop(levelSuffix.size());
    if (!path.endsWith(suffix, Qt::CaseInsensitive))
        path += suffix;
    if (suffix == levelSuffix && path.endsWith(replaySuffix))
        path[path.size() - replaySuffix.size()] = u' ';
    return path;
}

QString safeFileName(const QString &text)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}'()_-]+)");
    constexpr int longest = 60;
    const QString name = limited(text, longest).replace(unsafe, " ").trimmed();
    // Windows takes these for devices, whatever their extension.
    static const QRegularExpression device("(?i)^(con|prn|aux|nul|com.|lpt.)$");
    return name.isEmpty() ? "level" : name.contains(device) ? name + u'_' : name;
}

QString unusedPath(const QString &folder, const QString &title, QLatin1String suffix)
{
    QDir().mkpath(folder);
    const QString stem = folder + u'/' + safeFileName(title);
    QString path = stem + suffix;
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + u' ' + QString::number(number) + suffix;
    return path;
}

} // namespace beansnake
