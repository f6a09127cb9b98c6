#include "core/art/Sketch.h"

#include <QtMath>

namespace beansnake::sketch {

qreal Dice::operator()(qreal from, qreal to)
{
    unsigned bits = state += 0x9e3779b9U;
    bits = (bits ^ bits >> 16) * 0x21f0aaadU;
    bits = (bits ^ bits >> 15) * 0x735a2d97U;
    return from + (to - from) * (bits >> 16) / 65536.0;
}

QColor veil(int rgb, qreal opacity)
{
    QColor colour(static_cast<QRgb>(rgb));
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

Ink fade(qreal top, qreal bottom, int from, int to)
{
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, veil(from, 1)}, {1, veil(to, 1)}});
    return gradient;
}

Ink glow(QPointF centre, qreal radius, int rgb, qreal opacity)
{
    QRadialGradient gradient(centre, radius);
    gradient.setStops({{0.3, veil(rgb, opacity)}, {1, veil(rgb, 0)}});
    return gradient;
}

QPointF polar(qreal radius, qreal degrees)
{
    return QPointF(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees)))
           * radius;
}

QPainterPath oval(QPointF centre, qreal rx, qreal ry)
{
    QPainterPath path;
    path.addEllipse(centre, rx, ry > 0 ? ry : rx);
    path.setFillRule(Qt::WindingFill);
    return path;
}

QPainterPath block(const QRectF &rect, qreal radius)
{
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    return path;
}

QPainterPath line(const QList<QPointF> &points)
{
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

QPainterPath curve(const QList<QPointF> &points)
{
    QPainterPath path(points[0]);
    for (int i = 1; i + 2 < points.size(); i += 3)
        path.cubicTo(points[i], points[i + 1], points[i + 2]);
    return path;
}

QPainterPath polygon(const QList<QPointF> &corners, qreal rounding)
{
    QPainterPath path;
    const auto count = corners.size();
    for (int i = 0; i < count; ++i) {
        const QPointF corner = corners[i];
        const auto towards = [&](QPointF other) {
            const qreal share = std::min(0.5, rounding / QLineF(corner, other).length());
            return corner + (other - corner) * share;
        };
        const QPointF from = towards(corners[(i + count - 1) % count]);
        const QPointF to = towards(corners[(i + 1) % count]);
        i == 0 ? path.moveTo(from) : path.lineTo(from);
        path.cubicTo(from * 0.42 + corner * 0.58, to * 0.42 + corner * 0.58, to);
    }
    path.closeSubpath();
    return path;
}

QPainterPath arc(QPointF centre, qreal radius, qreal from, qreal sweep)
{
    QList<QPointF> points;
    for (int i = 0; i <= 40; ++i)
        points << centre + polar(radius, from + sweep * i / 40);
    return line(points);
}

QPainterPath star(QPointF centre, qreal radius, int points, qreal waist)
{
    QList<QPointF> corners;
    for (int i = 0; i < 2 * points; ++i)
        corners << centre + polar(i % 2 == 1 ? radius * waist : radius, 180.0 * i / points - 90);
    return polygon(corners, radius * 0.17);
}

QPainterPath leaf(QPointF stalk, qreal length, qreal degrees, qreal width)
{
    const QPointF along = polar(length, degrees), across = polar(length * width, degrees + 90);
    return curve({stalk, stalk + along * 0.1 + across, stalk + along * 0.7 + across * 0.8,
                  stalk + along, stalk + along * 0.7 - across * 0.8, stalk + along * 0.1 - across,
                  stalk});
}

QPainterPath arch(qreal half, qreal top, qreal bottom)
{
    return curve({{-half, bottom},
                  {-half, bottom},
                  {-half, top + half},
                  {-half, top + half},
                  {-half, top - half / 3},
                  {half, top - half / 3},
                  {half, top + half},
                  {half, top + half},
                  {half, bottom},
                  {half, bottom},
                  {half, bottom},
                  {-half, bottom},
                  {-half, bottom}});
}

QPainterPath placed(const QPainterPath &shape, QPointF at, qreal size)
{
    return QTransform::fromScale(size, size).map(shape).translated(at);
}

void fill(QPainter &painter, const QPainterPath &path, const Ink &ink)
{
    painter.fillPath(path, ink);
}

void stroke(QPainter &painter, const QPainterPath &path, const Ink &ink, qreal width)
{
    painter.strokePath(path, QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void inked(QPainter &painter, const QPainterPath &path, const Ink &ink, const Ink &outline,
           qreal width)
{
    stroke(painter, path, outline, 2 * width);
    fill(painter, path, ink);
}

void shade(QPainter &painter, const QRectF &area, const QColor &light)
{
    if (light == Qt::white)
        return;
    const Local local(painter);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(area, light);
}

void paintFlower(QPainter &painter, QPointF at, qreal radius, int petals)
{
    for (int i = 0; i < 5; ++i)
        fill(painter, oval(at + polar(radius * 0.62, 72 * i - 90), radius * 0.44), petals);
    fill(painter, oval(at, radius * 0.36), 0xffc233);
}

void slab(QPainter &painter, const QPainterPath &top, const Tones &tones, qreal depth,
          qreal outline)
{
    for (const qreal drop : {depth, depth / 2, 0.0})
        stroke(painter, top.translated(0, drop), tones.line, 2 * outline);
    for (const qreal drop : {depth, depth / 2})
        fill(painter, top.translated(0, drop), tones.shade);
    fill(painter, top, tones.light);
    const Local clipped(painter);
    painter.setClipPath(top, Qt::IntersectClip);
    fill(painter, top.translated(0, outline * 1.2), tones.base);
}

} // namespace beansnake::sketch
