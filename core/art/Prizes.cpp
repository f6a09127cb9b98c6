#include "core/art/Prizes.h"

#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;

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

} // namespace beansnake
