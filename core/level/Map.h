#pragma once

#include "core/level/Direction.h"
#include "core/level/Grid.h"

#include <QStringList>

#include <optional>

namespace beansnake {

/// Each tile's value is its character in a level file.
enum class Tile : char {
    Floor = '.',
    Wall = '#',
    Bean = 'o',
    StartUp = '^',
    StartRight = '>',
    StartDown = 'v',
    StartLeft = '<',
    FirstPortal = '1',
    LastPortal = '9',
};

using Map = Grid<Tile>;

inline constexpr int maxStarts = 8;
inline constexpr int maxPortalPairs = 9;

constexpr bool isPortal(Tile tile)
{
    return tile >= Tile::FirstPortal && tile <= Tile::LastPortal;
}

/// 1 to 9.
constexpr int portalNumber(Tile portal)
{
    return static_cast<int>(portal) - '0';
}

constexpr Tile portalTile(int number)
{
    return static_cast<Tile>('0' + number);
}

constexpr Tile startTile(Direction heading)
{
    constexpr std::array tiles{Tile::StartUp, Tile::StartRight, Tile::StartDown, Tile::StartLeft};
    return tiles[static_cast<int>(heading)];
}

constexpr std::optional<Direction> startHeading(Tile tile)
{
    for (const Direction heading : allDirections) {
        if (tile == startTile(heading))
            return heading;
    }
    return std::nullopt;
}

constexpr bool isStart(Tile tile)
{
    return startHeading(tile).has_value();
}

/// Whether a snake can rest there: beans and start markers lie on floor.
constexpr bool isFloor(Tile tile)
{
    return tile != Tile::Wall && !isPortal(tile);
}

/// Also knows the look-alikes that people and input methods type for a map character.
std::optional<Tile> tileFromCharacter(char32_t character);
QStringList mapRows(const Map &map);

} // namespace beansnake
