#include "app/store/LevelKeys.h"

#include "core/formats/LevelFile.h"

namespace beansnake {

namespace {

QString keyOf(const QByteArray &text)
{
    return fingerprintOf(text).left(24);
}

} // namespace

QString progressKey(const Rules &rules)
{
    return keyOf(rules.signature());
}

QString scoreKey(Rules played, const Rules &designed)
{
    const qsizetype scattered =
        played.map == designed.map ? 0 : played.map.cellsOf(Tile::Bean).size();
    played.map = designed.map;
    return keyOf(played.signature() + " up " + QByteArray::number(played.speedUp) + " scattered "
                 + QByteArray::number(scattered));
}

} // namespace beansnake
