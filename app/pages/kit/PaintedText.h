#pragma once

#include "core/ui/Forms.h"

#include <QPainter>

namespace beansnake {

/// The size is in the page's units.
QFont pageFont(const QWidget &widget, qreal size, QFont::Weight weight = emphasis());
/// Draws the text on one line. If it is too wide it shrinks a little, and is then cut short.
void drawFitted(QPainter &painter, const QRectF &area, Qt::Alignment alignment,
                const QString &text);
/// Mirrors the part within the whole if the widget reads from right to left.
QRect mirroredFor(const QWidget &widget, const QRect &whole, const QRect &part);
/// Such as ★★☆.
inline QString starsText(int stars, int most)
{
    return QString(stars, u'★').leftJustified(most, u'☆');
}

} // namespace beansnake
