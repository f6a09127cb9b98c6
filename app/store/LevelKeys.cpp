#include "app/store/LevelKeys.h"

#include "core/formats/LevelFile.h"

namespace beansnake {

namespace {

// Stored results depend on this text, so it must never change.
QString keyOf(const Map &map, const Level &rules, const QString &extra)
{
    QString text = mapRows(map).join(u'/')
                   + QString(" %1 %2 %3 %4")
                         .arg(keyword(rules.goal), keyword(rules.edges))
                         .arg(rules.length)
                         .arg(rules.growth);
    if (rules.goal == Goal::Classic)
        text += QString(" %1 %2").arg(rules.beansAtOnce).arg(rules.target);
    return fingerprintOf((text + extra).toUtf8()).left(24);
}

} // namespace

QString progressKey(const Level &level)
{
    return keyOf(level.map, level, {});
}

QString scoreKey(const Level &played, const Level &designed)
{
    const qsizetype scattered =
        played.map == designed.map ? 0 : played.map.cellsOf(Tile::Bean).size();
    return keyOf(designed.map, played,
                 QString(" up %1 scattered %2").arg(played.speedUp).arg(scattered));
}

} // namespace beansnake
