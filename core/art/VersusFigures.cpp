#include "core/art/VersusFigures.h"

#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;

namespace {

constexpr int themeLooks = 4;

void paintMagnet(QPainter &painter, const QColor &ink, const QColor &tips)
{
    QPainterPath iron = line({{-0.17, -0.24}, {-0.17, 0.02}});
    iron.cubicTo({-0.17, 0.28}, {0.17, 0.28}, {0.17, 0.02});
    iron.lineTo(0.17, -0.24);
    painter.strokePath(iron, QPen(ink, 0.16, Qt::SolidLine, Qt::FlatCap));
    for (const qreal x : {-0.25, 0.09})
        fill(painter, block({x, -0.27, 0.16, 0.13}), tips);
}

QPainterPath shieldOutline()
{
    QPainterPath shield = line({{0.25, 0}, {0.25, -0.21}, {0, -0.31}, {-0.25, -0.21}, {-0.25, 0}});
    shield.quadTo({-0.23, 0.21}, {0, 0.33});
    shield.quadTo({0.23, 0.21}, {0.25, 0});
    return shield;
}

void paintFangs(QPainter &painter, const QColor &ink)
{
    fill(
        painter,
        polygon(
            {{-0.3, -0.22}, {0.3, -0.22}, {0.19, 0.3}, {0.07, -0.06}, {-0.07, -0.06}, {-0.19, 0.3}},
            0.03),
        ink);
}

} // namespace

Theme themeFor(const Theme &theme, const QList<Player> &players)
{
    Theme dressed = theme.forVersus();
    for (int snake = 0; snake < players.size() && !theme.isPlain(); ++snake) {
        if (const std::optional<int> look = players[snake].look)
            (snake == 0 ? dressed.snake : dressed.rivals[snake - 1]) =
                *look < themeLooks
                    ? Theme::of(theme.id).forSnake(*look).snake
                    : Theme::of(theme.id, static_cast<SnakeColour>(*look - themeLooks + 1)).snake;
    }
    return dressed;
}

int lookOf(SnakeColour colour)
{
    const int look = static_cast<int>(colour) + themeLooks - 1;
    return look >= themeLooks && look < lookCount ? look : 0;
}

QColor colourOf(const Theme &theme, Pickup pickup)
{
    constexpr std::array<QRgb, pickupKeywords.size()> colours{0xe0402f, 0x1b8fe0, 0x8a35c9};
    return theme.isPlain() ? theme.text : QColor(colours[static_cast<int>(pickup)]);
}

void paintPickup(QPainter &painter, const Theme &theme, Pickup pickup)
{
    const QColor ink = theme.isPlain() ? theme.window : QColor(Qt::white);
    inked(painter, block({-0.44, -0.44, 0.88, 0.88}, theme.isBlocky ? 0 : 0.26),
          colourOf(theme, pickup), ink, 0.055);
    switch (pickup) {
    case Pickup::Magnet:
        paintMagnet(painter, ink, theme.isPlain() ? ink : QColor(0xffd338));
        break;
    case Pickup::Shield:
        fill(painter, shieldOutline(), ink);
        stroke(painter, line({{0, -0.19}, {0, 0.2}}), colourOf(theme, pickup), 0.05);
        break;
    case Pickup::Bite:
        paintFangs(painter, ink);
        break;
    }
}

void paintAura(QPainter &painter, const Theme &theme, Pickup pickup)
{
    const QColor colour = colourOf(theme, pickup);
    const QPainterPath shape = pickup == Pickup::Bite ? star({}, 0.9, 10, 0.72) : oval({}, 0.82);
    fill(painter, shape,
         veil(static_cast<int>(colour.rgb() & RGB_MASK), theme.isPlain() ? 0 : 0.28));
    QPen pen(colour, 0.1, pickup == Pickup::Magnet ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin);
    painter.strokePath(shape, pen);
}

void paintNest(QPainter &painter, const Theme &theme, Direction heading)
{
    stroke(painter, oval({}, 0.85), theme.snake.outline, 0.19);
    stroke(painter, oval({}, 0.85), theme.snake.body, 0.12);
    inked(painter, oval({}, 0.36, 0.46), theme.snake.body, theme.snake.outline, 0.05);
    for (const QPointF spot : {QPointF(-0.13, -0.17), QPointF(0.15, 0.02), QPointF(-0.07, 0.22)})
        fill(painter, oval(spot, 0.085), theme.snake.pattern);
    const Local local(painter, QPointF(offset(heading)) * 1.2, 1.6);
    paintChevron(painter, theme.route, degrees(heading));
}

void paintHazard(QPainter &painter, const Theme &theme)
{
    QColor colour = theme.isPlain() ? theme.text : theme.crash;
    colour.setAlphaF(0.4F);
    fill(painter, polygon({{-0.5, -0.5}, {0, -0.5}, {-0.5, 0}}), colour);
    fill(painter, polygon({{0.5, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0.5}}), colour);
}

} // namespace beansnake
