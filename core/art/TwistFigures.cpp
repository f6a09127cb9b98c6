#include "core/art/TwistFigures.h"

#include "core/art/Figures.h"
#include "core/art/Sketch.h"
#include "core/level/Twist.h"

namespace beansnake {

using namespace sketch;

namespace {

constexpr int twinShapes = 5;

QPainterPath twinFrame(int pair)
{
    switch (pair % twinShapes) {
    case 0:
        return oval({}, 0.42);
    case 1:
        return block({-0.39, -0.39, 0.78, 0.78}, 0.04);
    case 2:
        return polygon({{0, -0.48}, {0.48, 0}, {0, 0.48}, {-0.48, 0}}, 0.05);
    case 3:
        return polygon({{0, -0.47}, {0.48, 0.39}, {-0.48, 0.39}}, 0.07);
    default:
        return star({}, 0.46, 6, 0.68);
    }
}

void paintRunner(QPainter &painter, const Theme &theme)
{
    const QColor limbs = theme.isPlain() ? theme.bean : theme.beanDark;
    stroke(painter, line({{-0.06, 0.12}, {-0.14, 0.37}, {-0.26, 0.39}}), limbs, 0.06);
    stroke(painter, line({{0.1, 0.1}, {0.2, 0.27}, {0.17, 0.39}, {0.29, 0.39}}), limbs, 0.06);
    const Local local(painter, {0, -0.08}, 0.92);
    Theme lifted = theme;
    lifted.shadow = Qt::transparent;
    paintBean(painter, lifted);
    for (const QPointF eye : {QPointF(-0.07, -0.03), {0.15, -0.13}}) {
        inked(painter, oval(eye, 0.095, 0.115), theme.eye, theme.pupil, 0.022);
        fill(painter, oval(eye + QPointF(-0.02, 0.015), 0.048), theme.pupil);
    }
}

} // namespace

BeanLook BeanLook::of(const Game &game, Cell bean)
{
    const BeanOrder::Bean order = game.beanOrder().at(bean);
    return {game.plays(Twist::Warp) && order.twin ? std::optional(order.pair) : std::nullopt,
            game.plays(Twist::Runaway), game.plays(Twist::Dark)};
}

bool BeanLook::isNeededIn(const Game &game)
{
    return game.plays(Twist::Warp) || of(game, {}) != BeanLook();
}

void BeanLook::paint(QPainter &painter, const Theme &theme) const
{
    if (glows)
        fill(painter, oval({}, 0.49),
             theme.isPlain() ? Ink(theme.floor[0]) : glow({}, 0.49, 0xffe9a0, 1));
    if (pair) {
        const QPainterPath frame = twinFrame(*pair);
        const QColor ring = theme.portalRings[*pair % twinShapes];
        fill(painter, frame, theme.isPlain() ? theme.floor[0] : ring.lighter(185));
        stroke(painter, frame, theme.isPlain() ? ring : ring.darker(135), 0.075);
    }
    {
        const bool isInTriangle = pair && *pair % twinShapes == 3;
        const Local local(painter, {0, isInTriangle ? 0.1 : 0},
                          !pair          ? 1
                          : isInTriangle ? 0.66
                                         : 0.78);
        hasLegs ? paintRunner(painter, theme) : paintBean(painter, theme);
    }
    // The shapes have come round again.
    if (pair >= twinShapes) {
        const Local corner(painter, {0.26, 0.26}, 0.46);
        paintBadge(painter, *pair / twinShapes + 1, theme.eye, theme.pupil);
    }
}

void paintRift(QPainter &painter, const Theme &theme)
{
    inked(painter, oval({0.39, 0}, 0.065, 0.44), theme.portalHole, theme.portalRings[0], 0.045);
}

QColor darknessOf(const Theme &theme)
{
    return theme.isBlocky ? theme.wall : QColor(0x0b0d1c);
}

QBrush lanternLight(const Theme &theme, qreal reach)
{
    QColor dusk = darknessOf(theme);
    QRadialGradient light({}, reach);
    for (const auto &[share, opacity] :
         {std::pair(0.52, 0.0F), {0.72, 0.3F}, {0.9, 0.85F}, {1, 1.0F}}) {
        dusk.setAlphaF(opacity);
        light.setColorAt(share, dusk);
    }
    return light;
}

} // namespace beansnake
