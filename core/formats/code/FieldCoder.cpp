#include "core/formats/code/FieldCoder.h"

#include "core/formats/json/LevelJson.h"

namespace beansnake {

bool FieldCoder::size(auto &list, int bytesEach)
{
    const int count = m_coder.number(static_cast<int>(list.size()));
    m_room -= qint64{count} * bytesEach;
    list.resize(m_room >= 0 ? count : 0);
    return m_room >= 0;
}

bool FieldCoder::level(Level &level)
{
    Odds flags;
    level.goal = m_coder.bit(level.goal == Goal::Classic, flags) ? Goal::Classic : Goal::EatAll;
    level.edges = m_coder.bit(level.edges == Edges::Wrap, flags) ? Edges::Wrap : Edges::Solid;
    for (const NumberKey &key : numberKeys) {
        if (key.version <= m_version)
            key.in(level) = m_coder.number(key.in(level));
    }
    for (const TwistRow &row : twistTable) {
        if (row.key == nullptr && row.version <= m_version)
            level.twists[row.twist] =
                m_coder.evenBit(level.twists[row.twist] > 0) ? row.usualAmount : 0;
    }
    return map(level.map) && text(level.name) && text(level.author) && text(level.description)
           && moves(level.solution) && unknownKeys(level.unknownKeys);
}

bool FieldCoder::pack(Pack &pack)
{
    const int count = m_coder.number(static_cast<int>(pack.levels.size()));
    if (!packSizeRange.contains(count))
        return false;
    pack.levels.resize(count);
    return text(pack.name) && text(pack.author) && text(pack.description)
           && unknownKeys(pack.unknownKeys)
           && std::ranges::all_of(pack.levels, [this](Level &one) { return level(one); });
}

bool FieldCoder::replay(Replay &replay)
{
    constexpr int bytesOfAPair = 8;
    if (!level(replay.level) || !text(replay.player))
        return false;
    // A designer's run is often the level's solution.
    if (m_coder.evenBit(replay.moves == replay.level.solution))
        replay.moves = replay.level.solution;
    else if (!moves(replay.moves))
        return false;

    if (!size(replay.spawns, bytesOfAPair))
        return false;
    for (Cell &cell : replay.spawns)
        cell = {m_coder.below(cell.x(), replay.level.map.width()),
                m_coder.below(cell.y(), replay.level.map.height())};
    if (!size(replay.speeds, bytesOfAPair))
        return false;
    for (SpeedChange &change : replay.speeds)
        change = {m_coder.number(change.afterSteps), m_coder.number(change.speed)};
    return true;
}

bool FieldCoder::map(Map &map)
{
    constexpr unsigned firstMarker = rowNumberOf(Tile::StartUp);
    const int width = m_coder.number(map.width());
    const int height = m_coder.number(map.height());
    if (!sideRange.contains(width) || !sideRange.contains(height))
        return false;
    m_room -= qint64{width} * height;
    if (m_room < 0)
        return false;
    if (map.size().isEmpty())
        map = Map({width, height}, Tile::Floor);

    const std::span markerOdds = std::span(m_markerOdds).first(m_version == 1 ? 16 : 64);
    for (const Cell cell : map.cells()) {
        const auto context = [&](Tile kind) {
            std::size_t bits = 0;
            for (const Cell before : {cell - Cell(1, 0), cell - Cell(0, 1), cell - Cell(1, 1)})
                bits = 2 * bits + (map.contains(before) && map.at(before) == kind ? 1 : 0);
            return bits;
        };
        const Tile tile = map.at(cell);
        if (m_coder.bit(tile == Tile::Wall, m_wallOdds[context(Tile::Wall)])) {
            map.set(cell, Tile::Wall);
        } else if (m_coder.bit(tile == Tile::Floor, m_floorOdds[context(Tile::Bean)])) {
            map.set(cell, Tile::Floor);
        } else if (m_coder.bit(tile == Tile::Bean, m_beanOdds)) {
            map.set(cell, Tile::Bean);
        } else {
            const unsigned row =
                firstMarker + m_coder.symbol(rowNumberOf(tile) - firstMarker, markerOdds);
            if (row >= tileTable.size())
                return false;
            map.set(cell, static_cast<Tile>(tileTable[row].character));
        }
    }
    return true;
}

bool FieldCoder::text(QString &text)
{
    QByteArray bytes = text.toUtf8();
    const bool fits = size(bytes);
    for (char &byte : bytes)
        byte = static_cast<char>(m_coder.symbol(static_cast<std::uint8_t>(byte), m_letterOdds));
    // With a letter in front, or a leading U+FEFF would be dropped as a byte-order mark.
    text = QString::fromUtf8('.' + bytes).mid(1);
    return fits && bytes.isValidUtf8();
}

bool FieldCoder::moves(Moves &moves)
{
    const bool fits = size(moves);
    std::array<std::array<Odds, 4>, 4> oddsAfter;
    unsigned previous = 0;
    for (Direction &move : moves) {
        previous = m_coder.symbol(static_cast<unsigned>(move), oddsAfter[previous]);
        move = allDirections[previous];
    }
    return fits;
}

bool FieldCoder::unknownKeys(QList<UnknownKey> &keys)
{
    constexpr int bytesAroundAKey = 10;
    return size(keys, bytesAroundAKey) && std::ranges::all_of(keys, [this](UnknownKey &key) {
               return text(key.name) && text(key.json);
           });
}

} // namespace beansnake
