#include "core/art/Figures.h"

#include "core/art/BlockyFigures.h"
#include "core/art/DevicePixels.h"
#include "core/art/Sketch.h"

#include <QPainterPath>

#include <numbers>

namespace beansnake {

using namespace sketch;

namespace {

QPen roundPen(const QColor &colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath beanOutline()
{
    QPainterPath path({0, -0.13});
    path.cubicTo(0.09, -0.13, 0.10, -0.23, 0.21, -0.23);
    path.cubicTo(0.44, -0.23, 0.46, 0.25, 0, 0.25);
    path.cubicTo(-0.46, 0.25, -0.44, -0.23, -0.21, -0.23);
    path.cubicTo(-0.10, -0.23, -0.09, -0.13, 0, -0.13);
    return path;
}

QPainterPath headOutline()
{
    QPainterPath path({0.48, 0});
    path.cubicTo(0.48, 0.26, 0.20, 0.44, -0.08, 0.44);
    path.cubicTo(-0.32, 0.44, -0.46, 0.24, -0.46, 0);
    path.cubicTo(-0.46, -0.24, -0.32, -0.44, -0.08, -0.44);
    path.cubicTo(0.20, -0.44, 0.48, -0.26, 0.48, 0);
    return path;
}

void paintTongue(QPainter &painter, const Theme &theme)
{
    QPainterPath tongue({0.4, 0});
    tongue.lineTo(0.64, 0);
    tongue.lineTo(0.74, -0.08);
    tongue.moveTo(0.64, 0);
    tongue.lineTo(0.74, 0.08);
    painter.strokePath(tongue, roundPen(theme.crash, 0.055));
}

void paintEye(QPainter &painter, const Theme &theme, QPointF centre, Face face)
{
    painter.setPen(roundPen(theme.pupil, 0.03));
    painter.setBrush(theme.eye);
    painter.drawEllipse(centre, 0.17, 0.17);
    if (face == Face::Dazed) {
        QList<QPointF> whirl;
        for (int step = 0; step <= 40; ++step)
            whirl << centre + polar(0.003 * step, 15 * step + (centre.x() < 0 ? 0 : 180));
        stroke(painter, line(whirl), theme.pupil, 0.036);
        return;
    }
    if (face == Face::Pleased) {
        stroke(painter, arc(centre + QPointF(0, 0.04), 0.085, 185, 170), theme.pupil, 0.06);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.pupil);
    painter.drawEllipse(centre + QPointF(0.055, 0), 0.095, 0.095);
    painter.setBrush(theme.eye);
    painter.drawEllipse(centre + QPointF(0.03, -0.035), 0.028, 0.028);
}

/// It looks up at the player, so it is upright whatever the heading.
void paintUprightFace(QPainter &painter, const Theme &theme, Face face)
{
    for (const qreal side : {-1.0, 1.0}) {
        if (face == Face::Pleased)
            fill(painter, oval({side * 0.29, 0.12}, 0.08, 0.055), 0xff9db4);
        paintEye(painter, theme, {side * 0.2, -0.13}, face);
    }
    if (face == Face::Pleased) {
        inked(painter,
              curve({{-0.16, 0.11},
                     {-0.06, 0.13},
                     {0.06, 0.13},
                     {0.16, 0.11},
                     {0.15, 0.38},
                     {-0.15, 0.38},
                     {-0.16, 0.11}}),
              0x5c1024, theme.pupil, 0.02);
        fill(painter, oval({0, 0.26}, 0.085, 0.05), 0xff7d8c);
        return;
    }
    inked(painter, block({0.02, 0.19, 0.11, 0.17}, 0.055), 0xff7d8c, theme.pupil, 0.018);
    stroke(painter,
           curve({{-0.17, 0.22},
                  {-0.1, 0.1},
                  {-0.06, 0.22},
                  {0, 0.19},
                  {0.06, 0.15},
                  {0.12, 0.22},
                  {0.18, 0.16}}),
           theme.pupil, 0.045);
    for (const QPointF at : {QPointF(-0.36, -0.43), {0, -0.54}, {0.36, -0.43}})
        inked(painter, star(at, 0.12, 5, 0.52), 0xffd23f, 0x8a5410, 0.02);
}

// As a path, because text is hinted for whole pixel sizes.
void paintNumber(QPainter &painter, int number, const QColor &colour, qreal height)
{
    QFont font;
    font.setPixelSize(100);
    font.setBold(true);
    QPainterPath digits;
    digits.addText(0, 0, font, QString::number(number));
    const QRectF bounds = digits.boundingRect();
    const qreal scale = height / std::max(bounds.height(), bounds.width() * 0.65);
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    painter.fillPath(digits, colour);
}

} // namespace

void paintBadge(QPainter &painter, int number, const QColor &disc, const QColor &ink)
{
    painter.save();
    painter.setPen(roundPen(ink, 0.07));
    painter.setBrush(disc);
    painter.drawEllipse(QPointF(), 0.46, 0.46);
    paintNumber(painter, number, ink, 0.5);
    painter.restore();
}

void paintBean(QPainter &painter, const Theme &theme)
{
    const QPainterPath outline = beanOutline();
    if (theme.isBlocky) {
        paintBlockyBean(painter, theme);
        return;
    }
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.shadow);
    painter.drawEllipse(QPointF(0, 0.29), 0.31, 0.1);

    painter.rotate(-32);
    QLinearGradient shading(0, -0.25, 0, 0.3);
    shading.setColorAt(0, theme.bean.lighter(120));
    shading.setColorAt(1, theme.bean.darker(125));
    painter.setPen(roundPen(theme.beanDark, 0.04));
    painter.setBrush(shading);
    painter.drawPath(outline);

    QPainterPath gloss({-0.28, -0.02});
    gloss.quadTo(-0.28, -0.13, -0.2, -0.14);
    painter.strokePath(gloss, roundPen(theme.beanLight, 0.055));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.beanLight);
    painter.drawEllipse(QPointF(0, -0.085), 0.065, 0.028);
    painter.restore();
}

void paintGold(QPainter &painter, const Theme &theme, qreal timeLeft)
{
    const QPainterPath ring = arc({}, 0.43, -90, -360 * timeLeft);
    Theme golden = theme;
    if (theme.isBlocky) {
        stroke(painter, ring, theme.bean, 0.11);
    } else {
        fill(painter, oval({}, 0.42), veil(0xfffdf0, 0.8));
        stroke(painter, oval({}, 0.43), veil(0x6e4408, 0.2), 0.06);
        stroke(painter, ring, 0x7a4a08, 0.11);
        stroke(painter, ring, timeLeft < 0.3 ? 0xf0502a : 0xffb515, 0.065);
        golden.bean = 0xffc21f;
        golden.beanDark = 0x633a04;
        golden.beanLight = Qt::white;
        golden.shadow = Qt::transparent;
    }
    const Local local(painter, {}, 0.8);
    paintBean(painter, golden);
    if (!theme.isBlocky)
        inked(painter, star({-0.16, -0.27}, 0.14, 4, 0.35), 0xffffff, 0xc98a10, 0.015);
}

void paintPortal(QPainter &painter, const Theme &theme, int number)
{
    const QColor ring = theme.portalRings[number - 1];
    QRadialGradient hole(0, 0, 0.4);
    hole.setColorAt(0.45, theme.portalHole);
    hole.setColorAt(1, ring.darker(190));
    painter.save();
    painter.setPen(roundPen(ring, 0.11));
    painter.setBrush(hole);
    painter.drawEllipse(QPointF(), 0.435, 0.435);
    paintNumber(painter, number, theme.eye, 0.36);
    painter.restore();
}

void paintHead(QPainter &painter, const Theme &theme, qreal angle, Face face)
{
    const QPainterPath outline = headOutline();
    painter.save();
    if (theme.isBlocky) {
        painter.rotate(90 * std::round(angle / 90));
        paintBlockyHead(painter, theme, face);
        painter.restore();
        return;
    }
    painter.rotate(angle);
    if (face == Face::Hungry)
        paintTongue(painter, theme);
    painter.setPen(roundPen(theme.snake.outline, 0.045));
    painter.setBrush(theme.snake.body);
    painter.drawPath(outline);
    if (face == Face::Dazed || face == Face::Pleased) {
        painter.rotate(-angle);
        paintUprightFace(painter, theme, face);
        painter.restore();
        return;
    }
    for (const qreal side : {-1.0, 1.0}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.snake.outline);
        painter.drawEllipse(QPointF(0.35, side * 0.09), 0.03, 0.025);
        paintEye(painter, theme, {0.02, side * 0.22}, face);
    }
    painter.restore();
}

void paintStart(QPainter &painter, const Theme &theme, Direction heading, int cellSize)
{
    constexpr int smallestCoil = 22;
    if (theme.isBlocky || cellSize < smallestCoil) {
        paintHead(painter, theme, degrees(heading), Face::Calm);
        return;
    }
    const Local local(painter, {}, 1, degrees(heading));
    const QPainterPath spine = curve({{0.28, 0.42},
                                      {0.16, 0.35},
                                      {0.04, 0.37},
                                      {-0.1, 0.35},
                                      {-0.28, 0.32},
                                      {-0.35, 0.17},
                                      {-0.35, 0},
                                      {-0.35, -0.21},
                                      {-0.25, -0.34},
                                      {-0.11, -0.34},
                                      {0.03, -0.34},
                                      {0.06, -0.2},
                                      {0.07, 0}});
    SnakeLook coil = theme.snake;
    coil.body = coil.body.lighter(115);
    paintBodyAlong(painter, spine, coil, {.radius = 0.11, .taper = 0.7, .markEvery = 0.3});
    const Local head(painter, {0.09, 0}, 0.62);
    {
        const Local drawnIn(painter, {-0.12, 0});
        paintTongue(painter, theme);
    }
    paintHead(painter, theme, 0, Face::Calm);
}

void paintBodyAlong(QPainter &painter, const QPainterPath &spine, const SnakeLook &look,
                    BodyShape shape)
{
    // Measured on a larger copy, where Qt's lengths are exact enough.
    const QPolygonF points = spine.toSubpathPolygons(QTransform::fromScale(400, 400)).first();
    QList<QPointF> left;
    QList<QPointF> right;
    QList<std::pair<QLineF, qreal>> marks;
    qreal distance = 0;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const QPointF at = points[index] / 400;
        const QLineF way(points[std::max<qsizetype>(0, index - 1)],
                         points[std::min(points.size() - 1, index + 1)]);
        const qreal step = index > 0 ? QLineF(points[index - 1] / 400, at).length() : 0;
        distance += step;
        const qreal girth =
            shape.radius * (1 - 0.82 * std::pow(1 - std::min(1.0, distance / shape.taper), 2));
        left.append(at + polar(girth, 90 - way.angle()));
        right.prepend(at - polar(girth, 90 - way.angle()));
        if (const qreal past = std::fmod(distance, shape.markEvery); past < step)
            marks.append(
                {QLineF::fromPolar(girth, way.angle()).translated(at - polar(past, -way.angle())),
                 girth});
    }
    QPainterPath body = line(left + right);
    body.setFillRule(Qt::WindingFill);
    body.closeSubpath();
    inked(painter, body, look.body, look.outline, std::max(0.03, shape.radius * 0.16));
    for (const auto &[way, girth] : std::as_const(marks)) {
        const Local local(painter, way.p1(), girth, -way.angle());
        fill(painter, polygon({{0.62, 0}, {0, 0.48}, {-0.62, 0}, {0, -0.48}}, 0.08), look.pattern);
    }
}

void paintCrash(QPainter &painter, const Theme &theme)
{
    constexpr int corners = 18;
    QPolygonF burst;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        burst << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.52 : 0.32);
    }
    painter.save();
    painter.setPen(roundPen(theme.crash, 0.07));
    painter.setBrush(theme.isBlocky ? theme.floor[0] : theme.eye);
    painter.drawPolygon(burst);
    painter.setPen(roundPen(theme.crash, 0.09));
    painter.drawLine(QLineF(-0.12, -0.12, 0.12, 0.12));
    painter.drawLine(QLineF(-0.12, 0.12, 0.12, -0.12));
    painter.restore();
}

void paintChevron(QPainter &painter, const QColor &colour, qreal angle)
{
    QPainterPath chevron({-0.06, -0.14});
    chevron.lineTo(0.06, 0);
    chevron.lineTo(-0.06, 0.14);
    painter.save();
    painter.rotate(angle);
    painter.strokePath(chevron, roundPen(colour, 0.065));
    painter.restore();
}

QImage emblem(const Theme &theme, int size)
{
    return figureImage(size, [&](QPainter &painter) {
        const CellFrame frame(painter, {}, size);
        painter.setBrush(theme.floor[1]);
        painter.drawRoundedRect(QRectF(-0.48, -0.48, 0.96, 0.96), 0.2, 0.2);

        QPainterPath body({0.26, 0.26});
        body.lineTo(-0.08, 0.26);
        body.cubicTo(-0.34, 0.26, -0.34, -0.14, -0.12, -0.14);
        painter.strokePath(body, roundPen(theme.snake.outline, 0.26));
        painter.strokePath(body, roundPen(theme.snake.body, 0.22));
        painter.translate(-0.14, -0.15);
        painter.scale(0.42, 0.42);
        paintHead(painter, theme, 0, Face::Calm);
        painter.translate(0.98, 0);
        paintBean(painter, theme);
    });
}

} // namespace beansnake
