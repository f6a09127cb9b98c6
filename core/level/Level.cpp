#include "core/level/Level.h"

namespace beansnake {

QString limited(const QString &text, int characters)
{
    qsizetype end = 0;
    for (; end < text.size() && characters > 0; --characters)
        end += text[end].isHighSurrogate() ? 2 : 1;
    return text.left(end);
}

int Rules::version() const
{
    int version = goldEvery > 0 || wallEvery > 0 ? 2 : 1;
    for (const Tile tile : map.values())
        version = std::max(version, rowOf(tile).version);
    return version;
}

QByteArray Rules::signature() const
{
    QStringList words{mapRows(map).join(u'/'), keyword(goal), keyword(edges),
                      QString::number(length), QString::number(growth)};
    if (goal == Goal::Classic)
        words << QString::number(beansAtOnce) << QString::number(target);
    if (goal == Goal::Classic && (goldEvery > 0 || wallEvery > 0))
        words << QString::number(goldEvery) << QString::number(wallEvery);
    return words.join(u' ').toLatin1();
}

} // namespace beansnake
