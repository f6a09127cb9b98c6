#pragma once

#include "core/art/Figures.h"
#include "core/game/Mode.h"
#include "core/game/Player.h"

namespace beansnake {

/// With the players' looks for its snakes. It must be in no scenery.
Theme themeFor(const Theme &theme, const QList<Player> &players);
/// The look that comes nearest to a colour of solo play.
int lookOf(SnakeColour colour);

// These are drawn round the origin, in a CellFrame.

QColor colourOf(const Theme &theme, Pickup pickup);
/// A token that fills its cell.
void paintPickup(QPainter &painter, const Theme &theme, Pickup pickup);
/// Round a head, and under a cell from its middle.
void paintAura(QPainter &painter, const Theme &theme, Pickup pickup);
/// An egg in the snake's colours, which points the way that it will go.
void paintNest(QPainter &painter, const Theme &theme, Direction heading);
/// Stripes that join those of the cells round it.
void paintHazard(QPainter &painter, const Theme &theme);

} // namespace beansnake
