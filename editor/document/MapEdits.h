#pragma once

#include "core/level/Map.h"

namespace beansnake {

// Pure operations on maps and on clips, which are maps of any size.

enum class Transform : std::uint8_t { FlipLeftRight, FlipTopBottom, RotateRight, RotateLeft };

/// Starts turn with it.
Map transformed(const Map &map, Transform transform);
Map copied(const Map &map, QRect area);
Map erased(Map map, QRect area);
/// Whatever falls outside the map is cut off.
Map stamped(Map map, const Map &clip, Cell corner);

struct Pasted
{
    Map map;
    /// Portals and starts that became floor because the map has all that it can hold.
    int dropped = 0;
};

/// Stamps it, giving its portals numbers that the map does not use.
Pasted pasted(const Map &map, Map clip, Cell corner);

bool hasBorder(const Map &map);
/// Walls in the outer ring, or goes round it if something other than floor lies there.
Map withBorder(const Map &map);
/// Floor, but for the solo start.
Map cleared(const Map &map);

struct Resize
{
    QSize size;
    /// Which side stays: 0 is left or top, 1 the middle, 2 right or bottom.
    QPoint anchor{1, 1};
    /// The map's border moves with its edge instead of staying where it is.
    bool movesBorder = false;
};

Map resized(const Map &map, const Resize &resize);

struct TileCounts
{
    int walls = 0;
    int beans = 0;
    int starts = 0;
    int portals = 0;
    int pieces = 0;

    bool operator==(const TileCounts &) const = default;
};

TileCounts countTiles(const Map &map);
TileCounts lostByResizing(const Map &map, const Resize &resize);

/// The bounds of the cells in which two maps of one size differ.
QRect differingArea(const Map &first, const Map &second);

} // namespace beansnake
