#pragma once

#include "core/art/Theme.h"
#include "core/game/Game.h"

class QPainter;

namespace beansnake {

// They are drawn round the origin in a CellFrame, and all but the lantern stay within the cell.

/// What the twists make of a bean.
struct BeanLook
{
    /// Of twins, from 0. Each pair has a frame of its own shape and colour.
    std::optional<int> pair;
    bool hasLegs = false;
    bool glows = false;

    static BeanLook of(const Game &game, Cell bean);
    /// Whether any bean of that game is more than a plain one.
    static bool isNeededIn(const Game &game);

    void paint(QPainter &painter, const Theme &theme) const;

    auto operator<=>(const BeanLook &) const = default;
};

/// Where the body goes into a warp, at the cell's right edge.
void paintRift(QPainter &painter, const Theme &theme);

/// How many cells to each side of the head are not wholly dark.
inline constexpr int lanternReach = 4;

QColor darknessOf(const Theme &theme);
/// The dark round a head at the origin.
QBrush lanternLight(const Theme &theme, qreal reach = lanternReach + 0.45);

} // namespace beansnake
