#pragma once

#include "core/art/Theme.h"

#include <QPixmap>
#include <QWidget>

#include <functional>

namespace beansnake {

/// A picture with round corners, which is drawn again only for another size or theme.
class Picture
{
public:
    /// The size is in device pixels.
    using Draw = std::function<QImage(const Theme &, QSize)>;

    explicit Picture(Draw draw = {})
        : m_draw(std::move(draw))
    {
    }

    void paint(QPainter &painter, const QWidget &widget, const QRect &area);

private:
    Draw m_draw;
    QPixmap m_pixmap;
    std::pair<ThemeId, QColor> m_look;
};

/// A widget that is all picture.
class PictureFrame final : public QWidget
{
public:
    explicit PictureFrame(Picture::Draw draw = {})
        : m_picture(std::move(draw))
    {
    }

    void setPicture(Picture::Draw draw);

private:
    void paintEvent(QPaintEvent *event) override;

    Picture m_picture;
};

/// The radius is in the picture's own pixels.
QPixmap withRoundCorners(const QImage &picture, qreal radius);
/// A dark pill with a star and a count such as 12 / 18, which ends at that point.
void paintStarCount(QPainter &painter, const Theme &theme, QPointF topRight, const QString &count,
                    int textSize);

} // namespace beansnake
