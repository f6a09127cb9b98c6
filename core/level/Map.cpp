#include "core/level/Map.h"

namespace beansnake {

std::optional<Tile> tileFromCharacter(char32_t character)
{
    constexpr char32_t firstFullWidth = 0xff01;
    constexpr char32_t lastFullWidth = 0xff5e;
    if (character >= firstFullWidth && character <= lastFullWidth)
        character = character - firstFullWidth + U'!';

    if (character < tileRowNumbers.size()) {
        if (const auto tile = static_cast<Tile>(character);
            rowOf(tile).character == static_cast<char>(tile))
            return tile;
    }
    for (const TileRow &row : tileTable) {
        if (row.lookAlikes.find(character) != std::u32string_view::npos)
            return static_cast<Tile>(row.character);
    }
    return std::nullopt;
}

bool hasAny(const Map &map, TileKind kind)
{
    return std::ranges::find(map.values(), kind, kindOf) != map.values().end();
}

bool hasPieces(const Map &map)
{
    return std::ranges::any_of(map.values(), isPiece);
}

bool holdOn(const Map &map, Assumptions assumptions)
{
    return std::ranges::none_of(map.values(), [assumptions](Tile tile) {
        return rowOf(tile).breaks.testAnyFlags(assumptions);
    });
}

QString mapCharacters()
{
    QString characters;
    for (const TileRow &row : tileTable)
        characters += QLatin1Char(row.character);
    return characters;
}

QStringList mapRows(const Map &map)
{
    QStringList rows;
    const auto *tiles = reinterpret_cast<const char *>(map.values().data());
    for (qsizetype y = 0; y < map.height(); ++y)
        rows.append(QString::fromLatin1(tiles + y * map.width(), map.width()));
    return rows;
}

} // namespace beansnake
