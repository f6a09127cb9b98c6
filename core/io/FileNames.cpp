#include "core/io/FileNames.h"

#include "core/level/Level.h"

#include <QDir>
#include <QRegularExpression>

namespace beansnake {

QString withSuffix(QString path, QLatin1String suffix)
{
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
    return name.isEmpty() ? "level" : name;
}

QString unusedLevelPath(const QString &folder, const QString &title)
{
    QDir().mkpath(folder);
    const QString stem = folder + u'/' + safeFileName(title);
    QString path = stem + levelSuffix;
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + u' ' + QString::number(number) + levelSuffix;
    return path;
}

} // namespace beansnake
