#include "core/level/Level.h"

#include "core/level/Twist.h"

namespace beansnake {

namespace {

int versionOf(const Twists &twists)
{
    int version = 1;
    for (const TwistRow &row : twistTable)
        version = std::max(version, twists[row.twist] > 0 ? row.version : 1);
    return version;
}

} // namespace

QString limited(const QString &text, int characters)
{
    qsizetype end = 0;
    for (; end < text.size() && characters > 0; --characters)
        end += text[end].isHighSurrogate() ? 2 : 1;
    return text.left(end);
}

int Rules::version() const
{
    int version = versionOf(twists);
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
    // Without those of later versions, which would change it for a released level.
    for (const TwistRow &row : twistTable) {
        if (goal == Goal::Classic && row.version <= versionOf(twists))
            words << QString::number(twists[row.twist]);
    }
    return words.join(u' ').toLatin1();
}

} // namespace beansnake
