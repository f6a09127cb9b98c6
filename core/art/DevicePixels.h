#pragma once

#include "core/level/Grid.h"

#include <QPainter>

#include <cmath>

namespace beansnake {

/// Makes one unit one device pixel, and puts the origin on a whole one. Cells of a whole number of
/// such units then meet without seams at any display scale.
inline void alignToDevicePixels(QPainter &painter)
{
    // Off the half, so that rounding noise never decides.
    constexpr qreal bias = 0.51;
    const QTransform device = painter.deviceTransform();
    const auto wanted =
        QTransform::fromTranslate(std::floor(device.dx() + bias), std::floor(device.dy() + bias));
    painter.setWorldTransform(wanted * device.inverted() * painter.worldTransform());
}

inline QRect pixelsOf(QRect cells, int cellSize)
{
    return {cells.topLeft() * cellSize, cells.size() * cellSize};
}

inline QRect pixelsOf(Cell cell, int cellSize)
{
    return pixelsOf(QRect(cell, cell), cellSize);
}

inline Cell cellAt(QPointF pixel, int cellSize)
{
    return {static_cast<int>(std::floor(pixel.x() / cellSize)),
            static_cast<int>(std::floor(pixel.y() / cellSize))};
}

inline QRect cellsTouching(const QRectF &pixels, int cellSize)
{
    return {cellAt(pixels.topLeft(), cellSize), cellAt(pixels.bottomRight(), cellSize)};
}

/// A transparent square with whatever the function paints on it.
template <typename Paint>
QImage figureImage(int size, Paint paint)
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    return image;
}

/// While it lives, the painter has its origin in the middle of a cell and a cell is one unit wide,
/// which is how the figures are drawn.
class CellFrame
{
public:
    CellFrame(QPainter &painter, QPointF cell, qreal cellSize)
        : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.translate((cell + QPointF(0.5, 0.5)) * cellSize);
        painter.scale(cellSize, cellSize);
    }
    ~CellFrame() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(CellFrame)

private:
    QPainter &m_painter;
};

} // namespace beansnake
