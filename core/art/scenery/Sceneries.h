#pragma once

#include "core/art/scenery/WallShapes.h"
#include "core/level/Level.h"

namespace beansnake {

/// Paints a cell that runs from (0, 0) to (1, 1) in three coats. Each depends on little, so few
/// pictures of each make up any map. Whatever crosses the cell's edge repeats with every cell, and
/// whatever the dice choose stays inside, which is why tiles join without a seam.
struct SceneryPainter
{
    /// What lies on the plain colour of the floor.
    void (*floor)(QPainter &painter, sketch::Dice dice);
    /// The walls, and what they cast on the floor beside them.
    void (*walls)(QPainter &painter, Surroundings around);
    /// What lies on a wall. It only looks at the four cells beside it.
    void (*trim)(QPainter &painter, Surroundings around, sketch::Dice dice);

    /// Stone has none.
    static SceneryPainter of(Scenery scenery);
};

} // namespace beansnake
