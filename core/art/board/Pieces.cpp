#include "core/art/board/Pieces.h"

#include "core/art/Sketch.h"

namespace beansnake {

namespace {

using namespace sketch;

constexpr qreal edge = 0.035;
constexpr std::array keyTones{Tones{0xfff0a0, 0xffcb2e, 0xd9950f, 0x6e4408},
                              Tones{0xffbfdc, 0xf56aa8, 0xc43f80, 0x6b1843},
                              Tones{0x86e6dc, 0x14a3a0, 0x0c7779, 0x08403f}};

void groundShadow(QPainter &painter, qreal y, qreal width)
{
    fill(painter, oval({0, y}, width, 0.09), veil(0x14281e, 0.2));
}

QPainterPath keySign(int pair)
{
    if (pair == 0)
        return oval({}, 0.95);
    if (pair == 1)
        return curve({{0, 1.05},
                      {-1.7, -0.1},
                      {-0.8, -1.45},
                      {0, -0.58},
                      {0.8, -1.45},
                      {1.7, -0.1},
                      {0, 1.05}});
    return polygon({{0, -1.3}, {1.25, 0.85}, {-1.25, 0.85}}, 0.3);
}

void paintKey(QPainter &painter, int pair, qreal taken)
{
    const Local lifted(painter, {0, -0.3 * taken}, 1 - 0.6 * taken);
    painter.setOpacity(1 - taken * taken);
    groundShadow(painter, 0.36, 0.3);
    QPainterPath key = placed(keySign(pair), {-20, -4}, pair == 0 ? 24 : 22);
    for (const QRectF part : {QRectF(-12, -7, 56, 13), {17, 0, 10, 19}, {34, 0, 10, 23}})
        key = key.united(block(part, 3));
    key = key.subtracted(placed(keySign(pair), {-20, -4}, 9));
    slab(painter, placed(key, {0, -0.02}, 0.01), keyTones[pair], 0.055, edge);
}

/// What stays of a door or a gate. It is flat and has no front, as it is crossed from any side.
void paintThreshold(QPainter &painter, const Tones &tones, const QPainterPath &sign)
{
    const QPainterPath sill = block({-0.41, -0.41, 0.82, 0.82}, 0.1);
    fill(painter, sill, veil(tones.base, 0.2));
    stroke(painter, sill, veil(tones.base, 0.7), 0.03);
    inked(painter, placed(sign, {}, 0.17), veil(tones.shade, 0.8), veil(tones.light, 0.5), 0.015);
    for (const int corner : {45, 135, 225, 315})
        inked(painter, oval(polar(0.55, corner), 0.055), tones.base, tones.line, 0.02);
}

void paintDoor(QPainter &painter, int pair, qreal open)
{
    const Tones &tones = keyTones[pair];
    paintThreshold(painter, tones, keySign(pair));
    const Local local(painter);
    painter.setOpacity(std::clamp(2.5 - 2.5 * open, 0.0, 1.0));
    const QPainterPath door = arch(0.37, -0.39, 0.45);
    QPainterPath frame = block({-0.465, -0.465, 0.93, 0.93}, 0.1);
    frame.addPath(door);
    stroke(painter, frame, tones.line, 2 * edge);
    fill(painter, frame, tones.shade);

    painter.translate(-0.37, 0);
    painter.shear(0, 0.12 * open);
    painter.scale(std::cos(1.45 * open), 1);
    painter.translate(0.37, 0);
    inked(painter, door, tones.base, tones.line, 0.028);
    painter.setClipPath(door, Qt::IntersectClip);
    for (const qreal x : {-0.19, 0.0, 0.19})
        stroke(painter, line({{x, -0.5}, {x, 0.5}}), tones.shade, 0.022);
    stroke(painter, arc({0, -0.02}, 0.345, 185, 170), tones.light, 0.04);
    inked(painter, placed(keySign(pair), {0, 0.06}, 0.235), 0xfffaf0, tones.line, 0.03);
    fill(painter, oval({0, 0.02}, 0.062), tones.line);
    fill(painter, polygon({{0, -0.02}, {0.052, 0.18}, {-0.052, 0.18}}, 0.015), tones.line);
}

constexpr Tones iron{0xc3ccd6, 0x8e9aa9, 0x5f6b7c, 0x2c3442};
constexpr std::array plateTones{Tones{0xffc48a, 0xf7862b, 0xc25c14, 0x66300a},
                                Tones{0xc2a5fa, 0x8352dc, 0x5c34ab, 0x2f1a60},
                                Tones{0xbdf08e, 0x55b53c, 0x388629, 0x1b4a17}};

QPainterPath plateSign(int pair)
{
    if (pair == 0)
        return block({-1, -0.34, 2, 0.68}, 0.16).united(block({-0.34, -1, 0.68, 2}, 0.16));
    if (pair == 1)
        return placed(oval({}, 100).subtracted(oval({58, -36}, 78)), {0.08, -0.04}, 0.01);
    return polygon({{0, -1.15}, {0.95, 0}, {0, 1.15}, {-0.95, 0}}, 0.15);
}

void paintPlate(QPainter &painter, int pair, qreal sunk)
{
    const Tones &tones = plateTones[pair];
    const bool pressed = sunk >= 1;
    // Eight-sided, so that it is never taken for a portal.
    const auto octagon = [](qreal y, qreal w, qreal h) {
        const qreal cut = w * 0.42;
        return polygon({{cut - w, y - h},
                        {w - cut, y - h},
                        {w, y - h + cut},
                        {w, y + h - cut},
                        {w - cut, y + h},
                        {cut - w, y + h},
                        {-w, y + h - cut},
                        {-w, y - h + cut}},
                       0.04);
    };
    inked(painter, octagon(0.03, 0.44, 0.4), pressed ? iron.base : iron.light, iron.shade, 0.028);
    if (pressed)
        inked(painter, octagon(0.04, 0.33, 0.29), tones.light, tones.shade, 0.035);
    else
        slab(painter, octagon(-0.07 + 0.11 * sunk, 0.33, 0.28), tones, 0.11 * (1 - sunk), 0.03);
    fill(painter, placed(plateSign(pair), {0, -0.06 + 0.1 * sunk}, 0.185),
         pressed ? tones.shade : 0xffffff);
}

void paintGate(QPainter &painter, int pair, qreal open)
{
    const Tones &tones = plateTones[pair];
    paintThreshold(painter, tones, plateSign(pair));
    const Local local(painter);
    painter.setOpacity(std::clamp(4 - 4 * open, 0.0, 1.0));
    fill(painter, block({-0.47, -0.3 + 0.7 * open, 0.94, 0.8 - 0.7 * open}, 0.08),
         veil(0x14202e, 0.4));
    inked(painter, block({-0.46, 0.29, 0.92, 0.17}, 0.06), iron.base, iron.line, 0.03);
    painter.setClipRect(QRectF(-0.5, -0.5, 1, 0.89), Qt::IntersectClip);
    painter.translate(0, 0.85 * open);
    for (const qreal x : {-0.36, -0.12, 0.12, 0.36}) {
        inked(painter,
              polygon({{x - 0.055, 0.37},
                       {x - 0.055, -0.36},
                       {x, -0.48},
                       {x + 0.055, -0.36},
                       {x + 0.055, 0.37}},
                      0.03),
              iron.base, iron.line, 0.03);
        fill(painter, block({x - 0.05, -0.36, 0.05, 0.71}, 0.02), 0xdfe6ee);
    }
    slab(painter, block({-0.465, -0.13, 0.93, 0.17}, 0.04), tones, 0.05, 0.03);
    inked(painter, oval({0, -0.02}, 0.265), tones.base, tones.line, 0.03);
    fill(painter, placed(plateSign(pair), {0, -0.02}, 0.195), 0xffffff);
}

constexpr Tones wood{0xfad79b, 0xe3a85c, 0xa96a32, 0x5a3519};

void paintBox(QPainter &painter)
{
    fill(painter, block({-0.4, 0.2, 0.86, 0.32}, 0.08), veil(0x14281e, 0.22));
    slab(painter, block({-0.39, -0.42, 0.78, 0.68}, 0.06), wood, 0.16, edge);
    const QPainterPath panel = block({-0.27, -0.3, 0.54, 0.45}, 0.02);
    inked(painter, panel, 0xbf8040, 0x80501f, 0.018);
    for (const qreal side : {-1.0, 1.0}) {
        const QPainterPath brace = line({{side * 0.25, -0.29}, {-side * 0.25, 0.14}});
        stroke(painter, brace, 0x80501f, 0.145);
        stroke(painter, brace, 0xf5c57e, 0.11);
    }
    for (const qreal x : {-0.39, 0.22}) {
        for (const qreal y : {-0.42, 0.1}) {
            inked(painter, block({x, y, 0.17, 0.16}, 0.04), iron.light, iron.line, 0.022);
            fill(painter, oval({x + 0.085, y + 0.08}, 0.024), iron.shade);
        }
    }
}

constexpr Tones earth{0xc79660, 0xa06e41, 0x7d5130, 0x4a2d18};

void paintBurrow(QPainter &painter, qreal open)
{
    fill(painter, oval({}, 0.5), glow({}, 0.56, 0xffe04a, open));
    groundShadow(painter, 0.39, 0.49);
    {
        const Local flag(painter, {0, 0.3 * (1 - open)});
        stroke(painter, line({{0.14, -0.2}, {0.14, -0.47}}), earth.line, 0.035);
        inked(painter, polygon({{0.16, -0.48}, {0.16 + 0.28 * open, -0.39}, {0.16, -0.3}}, 0.02),
              0xffd23f, earth.line, 0.02);
    }
    const QPainterPath mound = curve({{-0.46, 0.34},
                                      {-0.48, -0.5},
                                      {0.48, -0.5},
                                      {0.46, 0.34},
                                      {0.4, 0.44},
                                      {-0.4, 0.44},
                                      {-0.46, 0.34}});
    inked(painter, mound, fade(-0.2, 0.4, earth.light, earth.base), earth.line, edge);
    {
        const Local clipped(painter);
        painter.setClipPath(mound, Qt::IntersectClip);
        for (const auto &[drop, colour] : {std::pair(0.035, 0x3d8436), {0.0, 0x72bf4c}}) {
            for (int i = -3; i <= 3; ++i)
                fill(painter, oval(QPointF(0, 0.2 + drop) + polar(0.48, -90 + 22 * i), 0.125),
                     colour);
        }
    }
    const QPainterPath hole = arch(0.235, -0.07, 0.4);
    inked(painter, hole, fade(0.05, 0.45, 0x24140a, 0x5c3212), earth.shade, 0.03);
    const Local local(painter);
    painter.setOpacity(open);
    fill(painter, arch(0.15, 0.06, 0.4), fade(0.05, 0.4, 0xffb02e, 0xfff3b0));
    fill(painter, polygon({{-0.15, 0.39}, {0.15, 0.39}, {0.26, 0.5}, {-0.26, 0.5}}, 0.02),
         0xfff3b0);
    inked(painter, star({-0.36, -0.32}, 0.12, 4, 0.36), 0xfffbe0, 0xe09a12, 0.017);
    painter.setOpacity(1 - open);
    for (const int side : {-1, 1}) {
        const Local plank(painter, {0.25 * side * open, 0.17}, 1, side * (27 + 60 * open));
        inked(painter, block({-0.31, -0.06, 0.62, 0.12}, 0.02), 0xf0c483, earth.line, 0.024);
        for (const qreal x : {-0.24, 0.24})
            fill(painter, oval({x, 0}, 0.017), earth.line);
    }
}

void paintArrow(QPainter &painter)
{
    fill(painter, block({-0.5, -0.44, 1, 0.88}, 0.05), 0x4f5968);
    for (int slat = 0; slat < 5; ++slat)
        fill(painter, block({-0.485 + 0.2 * slat, -0.36, 0.17, 0.72}), 0x667284);
    for (const qreal y : {-0.4, 0.4}) {
        fill(painter, block({-0.5, y - 0.055, 1, 0.11}, 0.03), 0xaab5c2);
        for (const qreal x : {-0.33, 0.0, 0.33})
            fill(painter, oval({x, y}, 0.024), 0x4f5968);
    }
    inked(painter,
          polygon({{-0.34, -0.11},
                   {0, -0.11},
                   {0, -0.29},
                   {0.39, 0},
                   {0, 0.29},
                   {0, 0.11},
                   {-0.34, 0.11}},
                  0.04),
          0xfff3c9, 0x39414f, 0.025);
}

} // namespace

void paintPiece(QPainter &painter, const Theme &theme, Tile piece, qreal activity)
{
    const int pair = rowOf(piece).variant;
    const Local turned(painter, {}, 1, degrees(directionOf(piece).value_or(Direction::Right)));
    if (theme.isBlocky) {
        paintBlockyPiece(painter, theme, piece, activity >= 0.5);
        return;
    }
    switch (kindOf(piece)) {
    case TileKind::Key:
        return paintKey(painter, pair, activity);
    case TileKind::Door:
        return paintDoor(painter, pair, activity);
    case TileKind::Plate:
        return paintPlate(painter, pair, activity);
    case TileKind::Gate:
        return paintGate(painter, pair, activity);
    case TileKind::Box:
        return paintBox(painter);
    case TileKind::Burrow:
        return paintBurrow(painter, activity);
    case TileKind::Arrow:
        return paintArrow(painter);
    case TileKind::Floor:
    case TileKind::Wall:
    case TileKind::Bean:
    case TileKind::Start:
    case TileKind::Portal:
        break;
    }
}

void paintBoxOnPlate(QPainter &painter, const Theme &theme, Tile plate)
{
    const int pair = rowOf(plate).variant;
    if (theme.isBlocky) {
        paintBlockyBoxOnPlate(painter, theme, plate);
        return;
    }
    const Tones &tones = plateTones[pair];
    inked(painter, block({-0.47, -0.44, 0.94, 0.91}, 0.2), tones.light, tones.base, 0.03);
    const Local local(painter, {0, -0.02}, 0.88);
    paintBox(painter);
    inked(painter, oval({0, -0.075}, 0.22), tones.base, tones.line, 0.03);
    fill(painter, placed(plateSign(pair), {0, -0.075}, 0.15), 0xffffff);
}

} // namespace beansnake
