#include "core/level/Map.h"

namespace beansnake {

std::optional<Tile> tileFromCharacter(char32_t character)
{
    constexpr char32_t firstFullWidth = 0xff01;
    constexpr char32_t lastFullWidth = 0xff5e;
    if (character >= firstFullWidth && character <= lastFullWidth)
        character = character - firstFullWidth + U'!';

    switch (character) {
    case U'.':
    case U'。':
    case U' ':
    case U'\u00a0': // no-break space
    case U'\u202f': // narrow no-break space
    case U'\u3000': // full-width space
        return Tile::Floor;
    case U'#':
        return Tile::Wall;
    case U'o':
    case U'O':
        return Tile::Bean;
    case U'^':
        return Tile::StartUp;
    case U'>':
    case U'》':
        return Tile::StartRight;
    case U'v':
    case U'V':
        return Tile::StartDown;
    case U'<':
    case U'《':
        return Tile::StartLeft;
    default:
        if (character >= U'1' && character <= U'9')
            return static_cast<Tile>(character);
        return std::nullopt;
    }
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
