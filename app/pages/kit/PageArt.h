#pragma once

#include "core/art/Prizes.h"
#include "core/art/Symbols.h"

#include <QPainter>

namespace beansnake {

// What the game's pages are built of.

/// The mark of an unfinished game: round the origin, with a radius of one unit.
void paintUnfinished(QPainter &painter, const Theme &theme);
/// With its point at the origin, and about two units long.
void paintPencil(QPainter &painter, const Theme &theme);

/// A card or a button: a face with a thick lower edge. All its measures follow from the height of
/// a line of text.
struct Slab
{
    Slab(const QRectF &bounds, qreal lineHeight);

    /// It leaves this much room on each side, for the ring of the focus.
    static qreal marginFor(qreal lineHeight) { return std::round(lineHeight * 0.27); }
    static qreal depthFor(qreal lineHeight) { return std::round(lineHeight * 0.24); }
    /// What the bounds are larger by than the face.
    static QMargins marginsFor(qreal lineHeight);

    void paint(QPainter &painter, const Theme &theme, const QColor &colour,
               bool hasFocus = false) const;

    QRectF face;
    qreal margin;
    qreal depth;
    qreal rounding;
};

} // namespace beansnake
