#include "core/art/Figures.h"

#include "core/art/BlockyFigures.h"
#include "core/art/DevicePixels.h"

#include <QPainterPath>

#include <numbers>

namespace beansnake {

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
        constexpr qreal arm = 0.075;
        painter.setPen(roundPen(theme.pupil, 0.05));
        painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
        painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.pupil);
    painter.drawEllipse(centre + QPointF(0.055, 0), 0.095, 0.095);
    painter.setBrush(theme.eye);
    painter.drawEllipse(centre + QPointF(0.03, -0.035), 0.028, 0.028);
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
    static const QPainterPath outline = beanOutline();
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
    static const QPainterPath outline = headOutline();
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
    for (const qreal side : {-1.0, 1.0}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.snake.outline);
        painter.drawEllipse(QPointF(0.35, side * 0.09), 0.03, 0.025);
        paintEye(painter, theme, {0.02, side * 0.22}, face);
    }
    painter.restore();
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
