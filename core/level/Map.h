#pragma once

#include "core/level/Grid.h"
#include "core/level/Tile.h"

#include <QStringList>

namespace beansnake {

using Map = Grid<Tile>;

inline constexpr int maxStarts = 8;
inline constexpr int maxPortalPairs = 9;

/// Also knows the look-alikes that people and input methods type for a map character.
std::optional<Tile> tileFromCharacter(char32_t character);
/// Each once, for messages.
QString mapCharacters();
QStringList mapRows(const Map &map);

bool hasAny(const Map &map, TileKind kind);
bool hasPieces(const Map &map);
/// Whether no tile of the map breaks any of them.
bool holdOn(const Map &map, Assumptions assumptions);

} // namespace beansnake
