#include "app/pages/kit/PageArt.h"

#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;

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
    inked(painter, oval({}, 1), theme.window, theme.text, 0.12);
    paintSymbol(painter, theme, Symbol::Pause, theme.text);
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
