#include "core/art/snake/BodyPiece.h"

#include "core/art/Figures.h"
#include "core/art/Sketch.h"

#include <numbers>

namespace beansnake {

namespace {

constexpr qreal halfWidth = 0.37;
constexpr qreal outlineWidth = 0.045;
/// Pieces are drawn this far from the middle and cut at 0.5, so that the shadow has no gaps.
constexpr qreal overdraw = 0.65;

struct SpinePoint
{
    QPointF position;
    QPointF tangent;
    qreal radius = 0;

    QPointF normal() const { return {-tangent.y(), tangent.x()}; }
};

// A turn is a quarter circle from the middle of one side of the cell to the middle of another.
SpinePoint spineAt(Direction in, Direction out, qreal distance)
{
    const QPointF before = offset(in);
    const QPointF after = offset(out);
    if (in == out || distance <= -0.5)
        return {before * distance, before};
    if (distance >= 0.5)
        return {after * distance, after};
    const qreal angle = (distance + 0.5) * std::numbers::pi / 2;
    const qreal sine = std::sin(angle);
    const qreal cosine = std::cos(angle);
    return {(before * (sine - 1) + after * (1 - cosine)) / 2, before * cosine + after * sine};
}

QPolygonF ribbon(const QList<SpinePoint> &spine, qreal inset)
{
    QPolygonF outline(2 * spine.size());
    for (qsizetype index = 0; index < spine.size(); ++index) {
        const SpinePoint &point = spine[index];
        const QPointF across = point.normal() * std::max(0.0, point.radius - inset);
        outline[index] = point.position + across;
        outline[outline.size() - 1 - index] = point.position - across;
    }
    return outline;
}

/// The markings of the earned looks, with the head to the right and the body's edges at 1 and -1.
QPainterPath ornamentOf(Markings markings)
{
    using namespace sketch;
    QPainterPath shape;
    if (markings == Markings::Scales) {
        for (const QPointF at : {QPointF(-0.5, 0), {0.6, -0.4}, {0.6, 0.4}})
            shape.addPath(oval(at, 0.4) - oval(at + QPointF(0.24, 0), 0.4));
    } else if (markings == Markings::Hearts) {
        shape = curve(
            {{-0.7, 0}, {0.5, -1.35}, {1, -0.25}, {0.35, 0}, {1, 0.25}, {0.5, 1.35}, {-0.7, 0}});
    } else if (markings == Markings::Stripes) {
        for (const auto &[x, side] : {std::pair(-0.6, 1.0), {0.6, -1.0}})
            shape.addPath(
                polygon({{x - 0.36, 0.8 * side}, {x + 0.3, 0.8 * side}, {x + 0.1, -0.6 * side}}));
    } else if (markings == Markings::Stars) {
        shape = star({-0.25, 0}, 0.66, 5, 0.48);
        shape.addPath(oval({0.6, -0.42}, 0.12));
        shape.addPath(oval({0.78, 0.35}, 0.09));
    } else {
        shape = polygon({{-0.5, -0.5},
                         {0.5, -0.68},
                         {0.05, -0.25},
                         {0.68, 0},
                         {0.05, 0.25},
                         {0.5, 0.68},
                         {-0.5, 0.5}});
    }
    return shape;
}

void paintMarking(QPainter &painter, Markings markings, const SpinePoint &point, qreal size)
{
    // In units of the body's half width, along it and across it.
    const auto at = [&](qreal along, qreal across) {
        return point.position
               + (point.tangent * along + point.normal() * across) * point.radius * size;
    };
    switch (markings) {
    case Markings::Diamonds:
        painter.drawPolygon(QList{at(0.625, 0), at(0, 0.5), at(-0.625, 0), at(0, -0.5)});
        break;
    case Markings::Bands:
        painter.drawPolygon(QList{at(0.3, 0.9), at(-0.3, 0.9), at(-0.3, -0.9), at(0.3, -0.9)});
        break;
    case Markings::Spots:
        for (const qreal side : {-1.0, 1.0})
            painter.drawEllipse(at(0.5 * side, 0.33 * side), 0.33 * point.radius * size,
                                0.33 * point.radius * size);
        break;
    case Markings::Zigzag:
        painter.drawPolygon(QList{at(0.65, 0), at(-0.05, 0.75), at(-0.6, 0.75), at(0.05, 0),
                                  at(-0.6, -0.75), at(-0.05, -0.75)});
        break;
    default:
        const QPointF along = at(1, 0) - point.position;
        painter.drawPath(QTransform(along.x(), along.y(), -along.y(), along.x(), point.position.x(),
                                    point.position.y())
                             .map(ornamentOf(markings)));
    }
}

void paintBlocks(QPainter &painter, const Theme &theme, BodyPiece piece, qreal from, qreal to,
                 qreal girth)
{
    // In eighths of a cell, as the other figures are.
    constexpr qreal dot = 0.125;
    const qreal width = 2 * dot * std::max(1, qRound(3 * girth));
    QPolygonF line;
    for (const qreal distance : {from, std::clamp(0.0, from, to), to})
        line << QPointF(offset(distance < 0 ? piece.in : piece.out)) * distance;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto &[colour, inset] :
         {std::pair(theme.snake.outline, 0.0), {theme.snake.body, 2 * dot}}) {
        painter.setPen(QPen(colour, width - inset, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        if (width > inset)
            painter.drawPolyline(line);
    }
    painter.setPen(Qt::NoPen);
}

} // namespace

void paintBodyPiece(QPainter &painter, const Theme &theme, const SnakePose &pose, BodyPiece piece)
{
    const qreal from = std::max({piece.from, -overdraw, pose.tipDistance() - piece.number});
    const qreal to = std::min({piece.to, overdraw, pose.headDistance() - piece.number});
    if (from >= to)
        return;
    const auto pointAt = [&](qreal distance) {
        SpinePoint point = spineAt(piece.in, piece.out, distance);
        point.radius = halfWidth * pose.girth(piece.number + distance);
        return point;
    };
    // Closer together at the ends, where the tip curves most.
    constexpr int samples = 20;
    QList<SpinePoint> spine;
    for (int sample = 0; sample <= samples; ++sample)
        spine.append(
            pointAt(std::lerp(from, to, (1 - std::cos(std::numbers::pi * sample / samples)) / 2)));

    if (theme.isBlocky) {
        paintBlocks(painter, theme, piece, from, to,
                    pose.girth(piece.number + std::clamp(0.0, from, to)));
    } else {
        const QPolygonF outline = ribbon(spine, 0);
        painter.setBrush(theme.shadow);
        painter.drawPolygon(outline.translated(0, shadowDrop));
        painter.setBrush(theme.snake.outline);
        painter.drawPolygon(outline);
        painter.setBrush(theme.snake.body);
        painter.drawPolygon(ribbon(spine, outlineWidth));
    }
    if (from < -0.2 && to > 0.2) {
        painter.setBrush(theme.snake.pattern);
        SpinePoint middle = pointAt(0);
        if (theme.isBlocky)
            middle = {{}, offset(piece.in), middle.radius};
        paintMarking(painter, theme.snake.markings, middle, std::min(1.0, (-from - 0.2) / 0.4));
    }
}

} // namespace beansnake
