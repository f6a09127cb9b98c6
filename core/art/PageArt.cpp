#include "core/art/PageArt.h"

#include "core/art/Figures.h"
#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;

void paintSymbol(QPainter &painter, const Theme &theme, Symbol symbol, const QColor &colour)
{
    const Local local(painter, {}, 1.0 / 24);
    const auto pen = [&](const QPainterPath &path, qreal width = 3) {
        stroke(painter, path, colour, width);
    };
    const auto solid = [&](const QList<QPointF> &corners, qreal rounding = 2) {
        fill(painter, polygon(corners, rounding), colour);
    };
    switch (symbol) {
    case Symbol::None:
        break;
    case Symbol::Play:
        solid({{-8, -12}, {12, 0}, {-8, 12}}, 4);
        break;
    case Symbol::Back:
        pen(line({{3, -9}, {-6, 0}, {3, 9}}), 4.5);
        break;
    case Symbol::Next:
        pen(line({{-3, -9}, {6, 0}, {-3, 9}}), 4.5);
        break;
    case Symbol::Undo:
        pen(curve({{-6, -4},
                   {-2, -4},
                   {0, -4},
                   {3, -4},
                   {12, -4},
                   {12, 9},
                   {3, 9},
                   {0, 9},
                   {-2, 9},
                   {-4, 9}}));
        solid({{-13, -4}, {-3, -12}, {-3, 4}});
        break;
    case Symbol::Restart:
        pen(arc({0, 1}, 9, 10, 290));
        solid({{12, -2}, {9, -13}, {0, -3}});
        break;
    case Symbol::Hint:
        fill(painter, oval({0, -4}, 8.5), colour);
        fill(painter, block({-4.5, 0, 9, 7.5}, 2), colour);
        pen(line({{-2.5, 11}, {2.5, 11}}));
        stroke(painter, arc({0, -4}, 5, 190, 70), theme.window, 1.8);
        break;
    case Symbol::Pause:
        for (const qreal x : {-5, 5})
            pen(line({{x, -8}, {x, 8}}), 5.5);
        break;
    case Symbol::Menu:
        for (const qreal y : {-8, 0, 8})
            pen(line({{-9, y}, {9, y}}), 3.6);
        break;
    case Symbol::Pilot:
        pen(oval({}, 10));
        for (const int angle : {90, 195, 345})
            pen(line({{}, polar(10, angle)}));
        fill(painter, oval({}, 3.6), colour);
        break;
    case Symbol::Forward:
        for (const qreal x : {-11, 0})
            solid({{x, -10}, {x + 13, 0}, {x, 10}});
        break;
    case Symbol::Sound:
    case Symbol::Muted:
        solid({{-12, -4.5}, {-6, -4.5}, {1, -11}, {1, 11}, {-6, 4.5}, {-12, 4.5}}, 1.5);
        for (const qreal side : {-1, 1})
            pen(symbol == Symbol::Sound ? arc({1, 0}, 8.2 + 2.8 * side, -42, 84)
                                        : line({{5, -4 * side}, {13, 4 * side}}),
                2.4);
        break;
    case Symbol::Settings:
        pen(oval({}, 6.6), 5);
        for (int tooth = 0; tooth < 8; ++tooth) {
            const Local turned(painter, {}, 1, 45 * tooth);
            fill(painter, block({-2.5, -12, 5, 5}, 1.4), colour);
        }
        break;
    case Symbol::Language:
        // 文A, without needing a font for it.
        for (const QList<QPointF> &points :
             std::initializer_list<QList<QPointF>>{{{-7, -9}, {-6, -6}},
                                                   {{-14, -5}, {1, -5}},
                                                   {{-3, -4}, {-6, 3}, {-13, 8}},
                                                   {{-10, -4}, {-7, 3}, {-1, 8}},
                                                   {{3, 8}, {8.5, -7}, {14, 8}},
                                                   {{5.5, 3}, {11.5, 3}}})
            pen(line(points), 2.3);
        break;
    case Symbol::Options:
        for (const QPointF knob : {QPointF(4, -8), {-5, 0}, {2, 8}}) {
            pen(line({{-10, knob.y()}, {10, knob.y()}}), 2.4);
            fill(painter, oval(knob, 3.6), colour);
        }
        break;
    case Symbol::FullScreen:
        for (int corner = 0; corner < 4; ++corner) {
            const Local turned(painter, {}, 1, 90 * corner);
            pen(line({{4, -9}, {9, -9}, {9, -4}}));
        }
        break;
    case Symbol::Send:
        pen(line({{10, -9}, {-10, -1}, {-2, 2}, {1, 10}, {10, -9}, {-2, 2}}), 2.6);
        break;
    case Symbol::Leave:
        pen(line({{-8, -8}, {8, 8}}), 4.5);
        pen(line({{8, -8}, {-8, 8}}), 4.5);
        break;
    case Symbol::Bean: {
        Theme bare = theme;
        bare.shadow = Qt::transparent;
        painter.scale(34, 34);
        paintBean(painter, bare);
        break;
    }
    case Symbol::Key:
        pen(oval({-6, 0}, 5));
        pen(line({{-1, 0}, {11, 0}, {11, 5}, {11, 0}, {6, 0}, {6, 4}}));
        break;
    case Symbol::Clock:
        pen(oval({}, 10));
        pen(line({{0, -5}, {0, 0.5}, {4, 3}}), 2.6);
        break;
    case Symbol::Steps:
        pen(line({{-10, 9}, {-2, 9}, {-2, -4}, {5, -4}}));
        solid({{13, -4}, {3, -12}, {3, 4}});
        break;
    case Symbol::Flag:
        pen(line({{-7, -10}, {-7, 11}}));
        solid({{-7, -12}, {13, -4.5}, {-7, 3}});
        break;
    case Symbol::Length:
        pen(curve({{-11, 4}, {-8, -8}, {-3, -6}, {-2, 1}, {-1, 9}, {6, 8}, {8, -3}}), 3.6);
        fill(painter, oval({8.5, -5}, 3.8), colour);
        break;
    case Symbol::Grow:
        pen(line({{-8, 0}, {8, 0}}), 3.6);
        pen(line({{0, -8}, {0, 8}}), 3.6);
        break;
    case Symbol::Speed:
        pen(arc({0, 4}, 10.5, 160, 220));
        pen(line({{0, 5}, {5, -2}}));
        break;
    }
}

void paintStar(QPainter &painter, const Theme &theme, bool isEarned)
{
    const QPainterPath shape = star({}, 1, 5, 0.52);
    if (!isEarned)
        inked(painter, shape, theme.surface, theme.outline, 0.06);
    else if (theme.isPlain())
        inked(painter, shape, theme.accent, theme.accent, 0.06);
    else
        slab(painter, shape, {0xfff3a8, 0xffcb2e, 0xe8950f, 0x8a5410}, 0.11, 0.08);
}

void paintPencil(QPainter &painter, const Theme &theme)
{
    const auto ink = [&](int rgb, const QColor &plain) {
        return theme.isPlain() ? Ink(plain) : Ink(rgb);
    };
    const Ink edge = ink(0x5a3410, theme.text);
    inked(painter, polygon({{0, 0}, {0.62, -0.27}, {0.62, 0.27}}), ink(0xf7dcae, theme.window),
          edge, 0.05);
    inked(painter, block({1.7, -0.27, 0.5, 0.54}, 0.14), ink(0xf58aa0, theme.window), edge, 0.05);
    inked(painter, block({0.62, -0.27, 1.2, 0.54}), ink(0xffc52e, theme.window), edge, 0.05);
    fill(painter, block({0.62, 0.09, 1.2, 0.18}), ink(0xe89a12, theme.text));
    fill(painter, polygon({{0, 0}, {0.24, -0.11}, {0.24, 0.11}}), edge);
}

void paintUnfinished(QPainter &painter, const Theme &theme)
{
    inked(painter, oval({}, 1), theme.accent, theme.onAccent, 0.14);
    for (const qreal x : {-0.27, 0.27})
        stroke(painter, line({{x, -0.38}, {x, 0.38}}), theme.onAccent, 0.28);
}

void paintTrophy(QPainter &painter, const Theme &theme)
{
    const QColor gold = theme.isPlain() ? theme.accent : QColor(0xffcb2e);
    const QColor edge = theme.isPlain() ? theme.accent : QColor(0x8a5410);
    for (const auto &[colour, width] : {std::pair(edge, 0.22), {gold, 0.1}}) {
        for (const qreal side : {-1, 1})
            stroke(painter,
                   curve({{side * 0.5, -0.65},
                          {side * 1.05, -0.75},
                          {side * 0.95, -0.05},
                          {side * 0.35, 0}}),
                   colour, width);
    }
    inked(painter, block({-0.1, 0.2, 0.2, 0.5}), gold.darker(115), edge, 0.06);
    inked(painter, block({-0.45, 0.66, 0.9, 0.26}, 0.08), gold.darker(115), edge, 0.06);
    inked(painter,
          curve({{-0.58, -0.88},
                 {-0.62, -0.2},
                 {-0.4, 0.32},
                 {0, 0.32},
                 {0.4, 0.32},
                 {0.62, -0.2},
                 {0.58, -0.88},
                 {0.2, -0.88},
                 {-0.2, -0.88},
                 {-0.58, -0.88}}),
          gold, edge, 0.06);
    fill(painter, star({0, -0.34}, 0.32, 5, 0.52),
         theme.isPlain() ? theme.onAccent : QColor(0xfffbe0));
}

Slab::Slab(const QRectF &bounds, qreal lineHeight)
    : face(bounds.marginsRemoved(marginsFor(lineHeight)))
    , margin(marginFor(lineHeight))
    , depth(depthFor(lineHeight))
    , rounding(std::min(lineHeight * 0.85, face.height() * 0.3))
{
}

QMargins Slab::marginsFor(qreal lineHeight)
{
    const int side = qRound(marginFor(lineHeight));
    return {side, side, side, side + qRound(depthFor(lineHeight))};
}

void Slab::paint(QPainter &painter, const Theme &theme, const QColor &colour, bool hasFocus) const
{
    const Local local(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = theme.isBlocky ? 0 : rounding;
    const QRectF whole = face.adjusted(0, 0, 0, depth);
    const auto grown = [&](qreal by) {
        return block(whole.adjusted(-by, -by, by, by), radius > 0 ? radius + by : 0);
    };
    if (hasFocus) {
        fill(painter, grown(margin), theme.isPlain() ? theme.focus : QColor(0x8a5410));
        fill(painter, grown(margin - 1), theme.focus);
    } else if (!theme.isPlain()) {
        for (const qreal spread : {0.5, 0.2})
            fill(painter, grown(margin * spread).translated(0, margin * 0.45), veil(0x101808, 0.1));
    }
    if (theme.isPlain()) {
        inked(painter, grown(-1), colour, theme.border, 1.5);
        return;
    }
    const bool isPale = colour.lightness() > 200;
    fill(painter, block(whole, radius),
         isPale ? QColor::fromHsvF(colour.hsvHueF() - 0.015F, colour.hsvSaturationF() + 0.19F,
                                   colour.valueF() * 0.9F)
                : colour.darker(140));
    fill(painter, block(face, radius), colour.lighter(isPale ? 106 : 135));
    fill(painter, block(face.adjusted(0, 2, 0, 0), radius), colour);
}

} // namespace beansnake
