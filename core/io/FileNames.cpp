#include "core/io/FileNames.h"

#include "core/level/Level.h"

#include <QDir>
#include <QRegularExpression>

namespace beansnake {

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
    QString path = stem + ".json";
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + u' ' + QString::number(number) + ".json";
    return path;
}

} // namespace beansnake
