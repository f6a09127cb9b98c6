#pragma once

#include <QPainter>
#include <QPainterPath>

/// Small drawing words for the figures. Light falls from above, so shadows drop down.
namespace beansnake::sketch {

/// A brush that can be written as 0xrrggbb.
struct Ink : QBrush
{
    Ink(int rgb)
        : QBrush(QColor(static_cast<QRgb>(rgb)))
    {
    }
    Ink(const QColor &colour)
        : QBrush(colour)
    {
    }
    Ink(const QGradient &gradient)
        : QBrush(gradient)
    {
    }
};

/// Moves, scales and turns the painter until the end of the scope.
class Local
{
public:
    explicit Local(QPainter &painter, QPointF origin = {}, qreal scale = 1, qreal angle = 0)
        : m_painter(painter)
    {
        painter.save();
        painter.translate(origin);
        painter.scale(scale, scale);
        painter.rotate(angle);
    }
    ~Local() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Local)

private:
    QPainter &m_painter;
};

/// One colour as lit, plain, shaded and outlined.
struct Tones
{
    int light;
    int base;
    int shade;
    int line;
};

/// The same throws for the same seed.
struct Dice
{
    unsigned state = 0;

    qreal operator()(qreal from = 0, qreal to = 1);
};

QColor veil(int rgb, qreal opacity);
Ink fade(qreal top, qreal bottom, int from, int to);
Ink glow(QPointF centre, qreal radius, int rgb, qreal opacity);
QPointF polar(qreal radius, qreal degrees);

QPainterPath oval(QPointF centre, qreal rx, qreal ry = 0);
QPainterPath block(const QRectF &rect, qreal radius = 0);
QPainterPath line(const QList<QPointF> &points);
/// A start, and then three points for each cubic.
QPainterPath curve(const QList<QPointF> &points);
QPainterPath polygon(const QList<QPointF> &corners, qreal rounding = 0);
QPainterPath arc(QPointF centre, qreal radius, qreal from, qreal sweep);
QPainterPath star(QPointF centre, qreal radius, int points, qreal waist);
QPainterPath leaf(QPointF stalk, qreal length, qreal degrees, qreal width = 0.42);
QPainterPath arch(qreal half, qreal top, qreal bottom);
QPainterPath placed(const QPainterPath &shape, QPointF at, qreal size);

void fill(QPainter &painter, const QPainterPath &path, const Ink &ink);
void stroke(QPainter &painter, const QPainterPath &path, const Ink &ink, qreal width);
/// Filled, with an outline that lies wholly outside.
void inked(QPainter &painter, const QPainterPath &path, const Ink &ink, const Ink &outline,
           qreal width);
/// As if it lay in light of that colour.
void shade(QPainter &painter, const QRectF &area, const QColor &light);
void paintFlower(QPainter &painter, QPointF at, qreal radius, int petals);
/// A shape with thickness: its top, and a side of the given depth below it.
void slab(QPainter &painter, const QPainterPath &top, const Tones &tones, qreal depth,
          qreal outline);

} // namespace beansnake::sketch
