#include "core/formats/code/LevelPacking.h"

#include "core/formats/code/BitCoder.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/SafeFile.h"

namespace beansnake {

namespace {

/// Takes a level's fields through a coder in either direction. Each returns whether they made
/// sense.
class FieldCoder
{
public:
    FieldCoder(BitCoder &coder, int version)
        : m_coder(coder)
        , m_version(version)
    {
    }

    bool level(Level &level);

private:
    bool map(Map &map);
    bool text(QString &text);
    bool moves(Moves &moves);
    bool unknownKeys(QList<UnknownKey> &keys);
    /// A count of items that each take that many bytes of a level file.
    std::optional<int> count(qsizetype value, int bytesEach = 1);

    BitCoder &m_coder;
    int m_version;
    std::array<Odds, 256> m_letterOdds;
    qint64 m_bytesLeft = maxLevelMiB * bytesPerMiB;
};

bool FieldCoder::level(Level &level)
{
    // From version 2 a code first says what it holds, which leaves room for other things.
    constexpr int holdsALevel = 0;
    if (m_version > 1 && m_coder.number(holdsALevel) != holdsALevel)
        return false;
    Odds flags;
    level.goal = m_coder.bit(level.goal == Goal::Classic, flags) ? Goal::Classic : Goal::EatAll;
    level.edges = m_coder.bit(level.edges == Edges::Wrap, flags) ? Edges::Wrap : Edges::Solid;
    for (const NumberKey &key : numberKeys) {
        if (key.version <= m_version)
            level.*key.member = m_coder.number(level.*key.member);
    }
    return map(level.map) && text(level.name) && text(level.author) && text(level.description)
           && moves(level.solution) && unknownKeys(level.unknownKeys);
}

bool FieldCoder::map(Map &map)
{
    constexpr unsigned firstMarker = rowNumberOf(Tile::StartUp);
    const int width = m_coder.number(map.width());
    const int height = m_coder.number(map.height());
    if (!sideRange.contains(width) || !sideRange.contains(height))
        return false;
    if (map.size().isEmpty())
        map = Map({width, height}, Tile::Floor);

    std::array<Odds, 8> wallOdds;
    std::array<Odds, 8> floorOdds;
    Odds beanOdds;
    std::vector<Odds> markerOdds(m_version == 1 ? 16 : 64);
    for (const Cell cell : map.cells()) {
        const auto context = [&](Tile kind) {
            std::size_t bits = 0;
            for (const Cell before : {cell - Cell(1, 0), cell - Cell(0, 1), cell - Cell(1, 1)})
                bits = 2 * bits + (map.contains(before) && map.at(before) == kind ? 1 : 0);
            return bits;
        };
        const Tile tile = map.at(cell);
        if (m_coder.bit(tile == Tile::Wall, wallOdds[context(Tile::Wall)])) {
            map.set(cell, Tile::Wall);
        } else if (m_coder.bit(tile == Tile::Floor, floorOdds[context(Tile::Bean)])) {
            map.set(cell, Tile::Floor);
        } else if (m_coder.bit(tile == Tile::Bean, beanOdds)) {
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
    const std::optional<int> size = count(bytes.size());
    bytes.resize(size.value_or(0), '\0');
    for (char &byte : bytes)
        byte = static_cast<char>(m_coder.symbol(static_cast<std::uint8_t>(byte), m_letterOdds));
    // With a letter in front, or a leading U+FEFF would be dropped as a byte-order mark.
    text = QString::fromUtf8('.' + bytes).mid(1);
    return size && bytes.isValidUtf8();
}

bool FieldCoder::moves(Moves &moves)
{
    const std::optional<int> size = count(moves.size());
    moves.resize(size.value_or(0));
    std::array<std::array<Odds, 4>, 4> oddsAfter;
    unsigned previous = 0;
    for (Direction &move : moves) {
        previous = m_coder.symbol(static_cast<unsigned>(move), oddsAfter[previous]);
        move = allDirections[previous];
    }
    return size.has_value();
}

bool FieldCoder::unknownKeys(QList<UnknownKey> &keys)
{
    constexpr int bytesAroundAKey = 10;
    const std::optional<int> size = count(keys.size(), bytesAroundAKey);
    keys.resize(size.value_or(0));
    return size && std::ranges::all_of(keys, [this](UnknownKey &key) {
               return text(key.name) && text(key.json);
           });
}

std::optional<int> FieldCoder::count(qsizetype value, int bytesEach)
{
    const int number = m_coder.number(static_cast<int>(value));
    m_bytesLeft -= qint64{number} * bytesEach;
    return m_bytesLeft >= 0 ? std::optional(number) : std::nullopt;
}

} // namespace

QByteArray packLevel(Level level)
{
    // As an unknown key, which needs no new version.
    if (!level.sceneryName.isEmpty()) {
        for (UnknownKey &key : level.unknownKeys)
            key.name = freeNameFor(key, level);
        level.unknownKeys.prepend({sceneryKey, Json(level.sceneryName).text()});
    }
    BitCoder coder;
    FieldCoder(coder, level.version()).level(level);
    return coder.finish();
}

std::optional<Level> unpackLevel(const QByteArray &packed, int version)
{
    BitCoder coder(packed);
    Level level;
    if (!FieldCoder(coder, version).level(level) || level.version() != version)
        return std::nullopt;
    // The level file's reader is the one judge of what a level may hold.
    const QByteArray json = levelToJson(level).toUtf8();
    const Read<JsonTree> tree =
        json.size() <= maxLevelMiB * bytesPerMiB ? parseJson(json) : tooLarge(maxLevelMiB);
    const Read<Level> checked = tree ? levelFromJson(JsonValue(*tree)) : tree.error();
    return checked ? std::optional(*checked) : std::nullopt;
}

} // namespace beansnake
