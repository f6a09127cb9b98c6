#include "app/pages/kit/Picture.h"

#include "app/pages/kit/PageArt.h"
#include "app/pages/kit/PageLook.h"
#include "core/art/Sketch.h"

#include <QPainter>
#include <QWidget>

namespace beansnake {

using namespace sketch;

void Picture::paint(QPainter &painter, const QWidget &widget, const QRect &area)
{
    const Theme &theme = themeOf(widget);
    const qreal ratio = widget.devicePixelRatio();
    const std::pair look(theme.id, theme.snake.body);
    if (area.isEmpty() || !m_draw)
        return;
    if (std::exchange(m_look, look) != look || m_pixmap.size() != area.size() * ratio) {
        m_pixmap = withRoundCorners(m_draw(theme, area.size() * ratio),
                                    theme.isBlocky ? 0 : units(widget, 0.55) * ratio);
        m_pixmap.setDevicePixelRatio(ratio);
    }
    painter.drawPixmap(area.topLeft(), m_pixmap);
}

void PictureFrame::setPicture(Picture::Draw draw)
{
    m_picture = Picture(std::move(draw));
    update();
}

void PictureFrame::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_picture.paint(painter, *this, rect());
}

QPixmap withRoundCorners(const QImage &picture, qreal radius)
{
    QPixmap rounded(picture.size());
    rounded.fill(Qt::transparent);
    QPainter painter(&rounded);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(block(picture.rect(), radius), picture);
    painter.setPen(veil(0x201408, 0.25));
    painter.drawPath(block(QRectF(picture.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius));
    return rounded;
}

void paintStarCount(QPainter &painter, const Theme &theme, QPointF topRight, const QString &count,
                    int textSize)
{
    QFont font = painter.font();
    font.setPixelSize(textSize);
    font.setBold(true);
    painter.setFont(font);
    const qreal height = textSize * 1.8;
    const qreal width = painter.fontMetrics().horizontalAdvance(count) + height * 1.5;
    const QRectF pill(topRight - QPointF(width, 0), QSizeF(width, height));
    inked(painter, block(pill, theme.isBlocky ? 0 : height / 2),
          theme.isPlain() ? theme.window : veil(0x14202a, 0.82), theme.border, 1);
    painter.setPen(theme.isPlain() ? theme.text : theme.onBackdrop);
    painter.drawText(pill.adjusted(height * 0.7, 0, 0, 0), Qt::AlignCenter, count);
    const Local local(painter, pill.topLeft() + QPointF(height * 0.56, height / 2), height * 0.36);
    paintStar(painter, theme, true);
}

} // namespace beansnake
