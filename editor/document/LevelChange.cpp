#include "editor/document/LevelChange.h"

namespace beansnake {

namespace {

/// The map's tiles in reading order, laid over the bytes with exclusive-or.
QByteArray combined(QByteArray bytes, const Map &map)
{
    bytes = bytes.leftJustified(qsizetype{map.width()} * map.height(), '\0');
    char *byte = bytes.data();
    for (const Cell cell : map.cells())
        *byte++ ^= static_cast<char>(map.at(cell));
    return bytes;
}

} // namespace

LevelChange::LevelChange(Level &level, const Level &next, Edit edit, int mergeKey)
    : m_level(level)
    , m_before(sideOf(level))
    , m_after(sideOf(next))
    , m_edit(edit)
    , m_mergeKey(mergeKey)
{
    if (level.map != next.map) {
        m_mapDifference = qCompress(combined(combined({}, level.map), next.map), 1);
        m_mapDifference.squeeze();
        m_mergeKey = -1;
    }
}

bool LevelChange::mergeWith(const QUndoCommand *other)
{
    m_after = static_cast<const LevelChange *>(other)->m_after;
    setObsolete(m_before.level == m_after.level);
    return true;
}

LevelChange::Side LevelChange::sideOf(const Level &level)
{
    Side side{level, level.map.size()};
    side.level.map = Map();
    return side;
}

void LevelChange::become(const Side &side)
{
    Map map = std::move(m_level.map);
    if (!m_mapDifference.isEmpty()) {
        const QByteArray bytes = combined(qUncompress(m_mapDifference), map);
        map = Map(side.size, Tile::Floor);
        const char *byte = bytes.constData();
        for (const Cell cell : map.cells())
            map.set(cell, static_cast<Tile>(*byte++));
    }
    m_level = side.level;
    m_level.map = std::move(map);
}

} // namespace beansnake
