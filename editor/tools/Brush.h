#pragma once

#include "core/level/Map.h"

namespace beansnake {

/// What to place.
enum class Item : std::uint8_t { Wall, Bean, Piece, Start, Rival, Portal };

/// How to place it. Starts and portals go down one at a time, with the pencil.
enum class Shape : std::uint8_t { Pencil, Line, Rectangle, FilledRectangle, Fill, Eraser, Select };

struct Brush
{
    Item item = Item::Wall;
    Shape shape = Shape::Pencil;
    bool mirrorsLeftRight = false;
    bool mirrorsTopBottom = false;
    /// For Item::Piece.
    Tile piece = Tile::Floor;

    /// The start that the Start tool last moved or turned, and so moves next.
    std::optional<Cell> heldStart;

    bool placesMarker() const { return item >= Item::Start && shape == Shape::Pencil; }
};

/// Both ends and every cell between, each sharing a side with the next, so a wall has no gaps.
QList<Cell> lineBetween(Cell from, Cell to);

/// The map after the pointer went along a path, which may leave the map.
Map brushed(Map map, const Brush &brush, const QList<Cell> &path, bool erases);

} // namespace beansnake
