#include "app/pages/kit/PaintedText.h"

#include "app/pages/kit/PageLook.h"

#include <QtMath>

namespace beansnake {

QFont pageFont(const QWidget &widget, qreal size, QFont::Weight weight)
{
    QFont font = widget.font();
    font.setPixelSize(units(widget, writesIdeographs() ? std::max(size, 1.0) : size));
    font.setWeight(weight);
    return font;
}

QRect mirroredFor(const QWidget &widget, const QRect &whole, const QRect &part)
{
    return widget.isRightToLeft()
               ? part.translated(whole.left() + whole.right() - part.left() - part.right(), 0)
               : part;
}

void drawFitted(QPainter &painter, const QRectF &area, Qt::Alignment alignment, const QString &text)
{
    const QFont full = painter.font();
    const qreal share = area.width() / (painter.fontMetrics().horizontalAdvance(text) + 2);
    QFont font = full;
    font.setPixelSize(qFloor(full.pixelSize() * std::clamp(share, 0.75, 1.0)));
    painter.setFont(font);
    painter.drawText(area,
                     static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextSingleLine
                         | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(area.width())));
    painter.setFont(full);
}

} // namespace beansnake
