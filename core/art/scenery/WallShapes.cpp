#include "core/art/scenery/WallShapes.h"

#include <numbers>

namespace beansnake {

using namespace sketch;

QPainterPath mass(Surroundings around, qreal side, qreal top, qreal bottom, qreal rounding)
{
    const auto fine = [](qreal cells) { return qRound(cells * 200); };
    QRegion region(fine(-1), fine(-1), fine(3), fine(3));
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            if (!around.wall(x, y))
                region -= QRect(fine(x - side), fine(y - bottom), fine(1 + 2 * side),
                                fine(1 + top + bottom));
    QPainterPath square;
    QPainterPath round;
    square.addRegion(region);
    for (QPolygonF ring : square.simplified().toSubpathPolygons()) {
        ring.removeLast();
        QList<QPointF> corners;
        for (int i = 0; i < ring.size(); ++i) {
            const QPointF across =
                ring[(i + 1) % ring.size()] - ring[(i > 0 ? i : ring.size()) - 1];
            if (across.x() != 0 && across.y() != 0)
                corners << ring[i] / 200;
        }
        round.addPath(polygon(corners, rounding));
    }
    return round;
}

QPainterPath rippled(const QPainterPath &path, qreal height, int waves, qreal phase)
{
    QPainterPath result;
    for (const QPolygonF &ring : path.toSubpathPolygons(QTransform::fromScale(100, 100))) {
        QList<QPointF> points;
        for (int i = 1; i < ring.size(); ++i) {
            const QLineF edge(ring[i - 1] / 100, ring[i] / 100);
            for (int step = 0; step * 0.04 < edge.length(); ++step) {
                const QPointF at = edge.pointAt(step * 0.04 / edge.length());
                points << at
                              + height
                                    * QPointF(
                                        std::sin(2 * std::numbers::pi * (waves * at.y() + phase)),
                                        std::sin(2 * std::numbers::pi * (waves * at.x() + phase)));
            }
        }
        result.addPolygon(points);
        result.closeSubpath();
    }
    return result;
}

void castShadow(QPainter &painter, Surroundings around, const QColor &colour, qreal rounding)
{
    fill(painter, mass(around, 0.01, 0.1, 0.01, rounding).translated(0.05, 0.13), colour);
}

QPainterPath standUp(QPainter &painter, Surroundings around, const Tones &tones, qreal rounding,
                     qreal height)
{
    inked(painter, mass(around, 0.04, 0.04, 0.04, rounding), tones.shade, tones.line, 0.04);
    const QPainterPath top = mass(around, 0.04, 0.04, height, rounding);
    fill(painter, top, tones.light);
    fill(painter, mass(around, 0.075, 0.1, height + 0.035, rounding * 0.85), tones.base);
    return top;
}

void paintCourses(QPainter &painter, Surroundings around, qreal top, int mortar)
{
    if (around.wall(0, 1))
        return;
    const qreal left = around.wall(-1, 0) ? -1 : 0.06;
    const qreal right = around.wall(1, 0) ? 2 : 0.94;
    stroke(painter, line({{left, 0.835}, {right, 0.835}}), mortar, 0.028);
    for (const qreal x : {0.0, 0.5, 1.0}) {
        if (x > left && x < right)
            stroke(painter, line({{x, top + 0.015}, {x, 0.835}}), mortar, 0.028);
        stroke(painter, line({{x + 0.25, 0.835}, {x + 0.25, 0.95}}), mortar, 0.028);
    }
}

QRectF blockOf(Surroundings around)
{
    const auto inset = [around](int dx, int dy) { return around.wall(dx, dy) ? 0.02 : 0.05; };
    return {QPointF(inset(-1, 0), inset(0, -1)),
            QPointF(1 - inset(1, 0), around.wall(0, 1) ? 0.98 : 0.7)};
}

} // namespace beansnake
