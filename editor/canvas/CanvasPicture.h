#pragma once

#include "core/art/board/TilePainter.h"
#include "core/level/Level.h"
#include "editor/canvas/Finding.h"

#include <QPainter>

namespace beansnake {

/// Everything that the canvas shows, and how it is drawn. Units are device pixels, from the map's
/// top left corner.
struct CanvasPicture
{
    Map map;
    /// What a click would make of the map; shown faintly where it differs.
    std::optional<Map> ghost;
    Edges edges = Edges::Solid;
    bool showsGrid = true;
    bool mirrorsLeftRight = false;
    bool mirrorsTopBottom = false;
    QRect selection;
    std::optional<Cell> pointer;
    /// The cells of a problem.
    QList<Cell> marked;
    Finding finding;
    /// The map is a gesture's, to which the solver's findings do not apply.
    bool isDraft = false;

    /// The cells that look different in an earlier picture, or nothing if it may be any of them.
    std::optional<QRegion> changesSince(const CanvasPicture &before) const;
    void paint(QPainter &painter, TilePainter &tiles, QRect exposedCells, qreal pixelRatio) const;
};

} // namespace beansnake
