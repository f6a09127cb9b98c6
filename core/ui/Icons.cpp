#include "core/ui/Icons.h"

#include "core/art/DevicePixels.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainterPath>
#include <QPalette>

namespace beansnake {

namespace {

class FigureEngine final : public QIconEngine
{
public:
    explicit FigureEngine(std::function<void(QPainter &)> paint)
        : m_paint(std::move(paint))
    {
    }

    QIconEngine *clone() const override { return new FigureEngine(m_paint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const qreal size = std::min(rect.width(), rect.height());
        const CellFrame frame(*painter, QRectF(rect).center() / size - QPointF(0.5, 0.5), size);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        m_paint(*painter);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(size.width(), size.height());
        return QPixmap::fromImage(figureImage(side, [&](QPainter &painter) {
            paint(&painter, {0, 0, side, side}, mode, state);
        }));
    }

private:
    std::function<void(QPainter &)> m_paint;
};

/// Lines on a grid of 24, as points "x,y" with ";" between lines. A leading "*" fills one.
const char *strokesOf(Glyph glyph)
{
    constexpr std::array strokes{
        "4,20 5,15 16,4 20,8 9,19 4,20; 14,6 18,10",
        "4,20 20,4",
        "4,6 20,6 20,18 4,18 4,6",
        "*4,6 20,6 20,18 4,18 4,6",
        "8,3 17,12 10,19 3,12 10,5; *3,12 17,12 10,19; *20,15 21.5,19 20,20.5 18.5,19 20,15",
        "8,20 3,15 14,4 21,11 12,20 8,20 20,20; 8,10 15,17",
        "4,7 4,4 7,4; 11,4 13,4; 17,4 20,4 20,7; 20,11 20,13; 20,17 20,20 17,20; 13,20 11,20; 7,20 4,20 4,17; 4,13 4,11",
        "14,3 5,3 5,21 19,21 19,8 14,3 14,8 19,8",
        "19,10 19,7 11,7 9,5 3,5 3,19 19,19 22,10 6,10 3,19",
        "4,4 17,4 20,7 20,20 4,20 4,4; 8,4 8,9 15,9 15,4; 8,20 8,14 16,14 16,20",
        "9,4 4,9 9,14; 4,9 15,9 18.5,10.5 20,14 18.5,17.5 15,19 10,19",
        "15,4 20,9 15,14; 20,9 9,9 5.5,10.5 4,14 5.5,17.5 9,19 14,19",
        "12,3 12,21; *8,7 8,17 2,17 8,7; 16,7 16,17 22,17 16,7",
        "3,12 21,12; *7,8 17,8 17,2 7,8; 7,16 17,16 17,22 7,16",
        "4,9 4,4 9,4; 15,4 20,4 20,9; 20,15 20,20 15,20; 9,20 4,20 4,15; 9,9 15,9 15,15 9,15 9,9",
        "9,4 9,20; 15,4 15,20; 4,9 20,9; 4,15 20,15",
        "*7,5 19,12 7,19 7,5",
        "8.5,8.5 15.5,15.5; 15.5,8.5 8.5,15.5",
        "12,6.5 12,13; 12,17 12,17.3",
        "7,12.5 10.5,16 17,8.5",
        "15,5 8,12 15,19",
        "9,5 16,12 9,19",
    };
    return strokes[static_cast<int>(glyph)];
}

void paintGlyph(QPainter &painter, Glyph glyph)
{
    QPen pen(QGuiApplication::palette().buttonText(), 1.7, Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin);
    if (glyph >= Glyph::Error && glyph <= Glyph::Fine) {
        constexpr std::array<QRgb, 3> discs{0xcf3326, 0xc27a00, 0x2e8b46};
        painter.setBrush(QColor(discs[static_cast<int>(glyph) - static_cast<int>(Glyph::Error)]));
        painter.drawEllipse(QPointF(), 0.48, 0.48);
        pen.setColor(Qt::white);
        pen.setWidthF(2.8);
    } else if (glyph == Glyph::Play) {
        pen.setBrush(QGuiApplication::palette().highlightedText());
    }
    painter.scale(1.0 / 24, 1.0 / 24);
    painter.translate(-12, -12);
    painter.setPen(pen);
    for (QString stroke : QString(strokesOf(glyph)).split("; ")) {
        painter.setBrush(stroke.startsWith(u'*') ? pen.brush() : Qt::NoBrush);
        QPolygonF points;
        for (const QString &point : stroke.remove(u'*').split(u' '))
            points << QPointF(point.section(u',', 0, 0).toDouble(),
                              point.section(u',', 1).toDouble());
        QPainterPath path;
        path.addPolygon(points);
        painter.drawPath(path);
    }
}

} // namespace

QIcon icon(Glyph glyph)
{
    return figureIcon([glyph](QPainter &painter) { paintGlyph(painter, glyph); });
}

QIcon figureIcon(std::function<void(QPainter &)> paint)
{
    return QIcon(new FigureEngine(std::move(paint)));
}

} // namespace beansnake
