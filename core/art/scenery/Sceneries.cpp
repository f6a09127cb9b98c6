#include "core/art/scenery/Sceneries.h"

namespace beansnake {

using namespace sketch;
namespace {

// Garden: raised beds, with bricks in front, a pale coping and greenery inside.

void paintPlant(QPainter &painter, QPointF at, qreal size, qreal turn, int colour)
{
    for (int index = 0; index < 5; ++index)
        fill(painter, leaf(at, size, turn + 72 * index, 0.48), colour);
}

void paintLawn(QPainter &painter, Dice dice)
{
    if (dice() > 0.22)
        return;
    const QPointF at{dice(0.25, 0.75), dice(0.4, 0.85)};
    for (const int lean : {-35, 0, 35})
        fill(painter, leaf(at + QPointF(lean / 800.0, 0), lean == 0 ? 0.19 : 0.14, lean - 90, 0.2),
             0x9cca60);
}

void paintBeds(QPainter &painter, Surroundings around)
{
    castShadow(painter, around, veil(0x2f6b2a, 0.24), 0.16);
    if (!around.wall())
        return;
    const QPainterPath coping =
        standUp(painter, around, {0xf7e9cb, 0xf0dbb2, 0xc07a4e, 0x66402a}, 0.16, 0.29);
    paintCourses(painter, around, 0.71, 0x935434);
    {
        const Local clipped(painter);
        painter.setClipPath(coping);
        for (const qreal joint : {0.0, 0.5, 1.0}) {
            stroke(painter, line({{joint, -1}, {joint, 2}}), 0xcfb285, 0.028);
            stroke(painter, line({{-1, joint - 0.1}, {2, joint - 0.1}}), 0xcfb285, 0.028);
        }
    }
    fill(painter, mass(around, 0.17, 0.16, 0.4, 0.08), 0x2a5c33);
    fill(painter, mass(around, 0.19, 0.23, 0.4, 0.08), 0x377540);
    for (const int side : {-1, 1}) {
        if (around.wall(side, 0))
            paintPlant(painter, {0.5 + side * 0.5, 0.4}, 0.19, 0, 0x428546);
        if (around.wall(0, side))
            paintPlant(painter, {0.5, 0.4 + side * 0.5}, 0.19, 30, 0x428546);
    }
}

void paintFlowers(QPainter &painter, Surroundings /*around*/, Dice dice)
{
    const QPointF at(dice(0.45, 0.55), 0.39);
    paintPlant(painter, at, 0.28, dice(0, 72), 0x4f9a4b);
    if (const qreal kind = dice(); kind < 0.18) {
        paintFlower(painter, at, 0.16, 0xfffaf0);
    } else if (kind < 0.36) {
        const qreal way = dice() < 0.5 ? 1 : -1;
        paintFlower(painter, at + QPointF(-0.09 * way, -0.05), 0.125,
                    kind < 0.27 ? 0xffa9c2 : 0xcdb8ff);
        paintFlower(painter, at + QPointF(0.13 * way, 0.07), 0.095,
                    kind < 0.27 ? 0xffd0dc : 0xe4d8ff);
    } else {
        paintPlant(painter, at, 0.14, dice(0, 72), 0x6bb356);
    }
}

// Hedge: gravel and clipped box.

void paintGravel(QPainter &painter, Dice dice)
{
    for (int index = 0; index < 6; ++index) {
        const QPointF at{dice(0.08, 0.92), dice(0.08, 0.92)};
        fill(painter, oval(at, dice(0.025, 0.045), 0.024), index % 3 == 0 ? 0xf9f2e1 : 0xd8c9a8);
    }
}

void paintHedges(QPainter &painter, Surroundings around)
{
    castShadow(painter, around, veil(0x4a4a28, 0.22), 0.3);
    // Puffs on a lattice of thirds, drawn in where the hedge ends.
    const auto puffs = [&](qreal side, qreal top, qreal bottom, qreal radius, int colour) {
        fill(painter, mass(around, side - 0.08, top - 0.08, bottom - 0.08, 0.25), colour);
        const auto wall = [&](int x, int y) {
            return std::abs(x) > 1 || std::abs(y) > 1 || around.wall(x, y);
        };
        for (int row = -2; row < 5; ++row)
            for (int column = -1; column < 4; ++column) {
                const int x = (column + 3) / 3 - 1;
                const int y = (row + 3) / 3 - 1;
                const int dx = (column + 3) % 3 - 1;
                const int dy = (row + 3) % 3 - 1;
                if (!wall(x, y))
                    continue;
                QPointF at(0.5 + dx / 3.0, 0.5 + dy / 3.0);
                const bool nook = wall(x + dx, y) && wall(x, y + dy) && !wall(x + dx, y + dy);
                const qreal tuck = !wall(x + dx, y) && !wall(x, y + dy) ? 0.025 : 0;
                if (nook || !wall(x + dx, y))
                    at.setX(0.5 + dx * (0.5 - side - tuck));
                if (nook || !wall(x, y + dy))
                    at.setY(dy < 0 ? top + tuck : 1 - bottom - tuck);
                else if (dy == 0 && !wall(x, y + 1))
                    at.setY((top + 1 - bottom) / 2);
                fill(painter, oval(at + QPointF(x, y), radius), colour);
            }
    };
    puffs(0.22, 0.22, 0.22, 0.235, 0x1c4a2c);
    puffs(0.22, 0.22, 0.22, 0.2, 0x286b39);
    puffs(0.22, 0.22, 0.46, 0.2, 0x74c055);
    puffs(0.22, 0.275, 0.46, 0.2, 0x469b45);
}

void paintLeaves(QPainter &painter, Surroundings around, Dice dice)
{
    const qreal depth = around.wall(0, 1) ? 1 : 0.68;
    for (const QPointF spot : {QPointF(0.28, 0.3), {0.72, 0.42}, {0.4, 0.72}}) {
        const QPointF at{spot.x() + dice(-0.06, 0.06), (spot.y() + dice(-0.04, 0.04)) * depth};
        const qreal turn = dice(70, 110);
        const int colour = dice() < 0.6 ? 0x62b34f : 0x37853e;
        for (const int spread : {-42, 42})
            fill(painter, leaf(at + QPointF(-spread / 2500.0, 0), 0.18, turn + spread), colour);
    }
    if (!around.wall(0, 1)) {
        for (const qreal x : {0.32, 0.66})
            fill(painter, leaf({x, 0.77}, 0.13, dice(60, 120)), 0x37853e);
    }
    if (dice() < 0.13)
        paintFlower(painter, {dice(0.35, 0.65), 0.4}, 0.09, 0xfffaf0);
}

// Beach: sand, and the sea for walls.

void paintSand(QPainter &painter, Dice dice)
{
    if (dice() > 0.3)
        return;
    const QPointF at{dice(0.25, 0.7), dice(0.25, 0.7)};
    for (const QPointF grain : {QPointF(), {0.13, 0.05}, {0.03, 0.14}})
        fill(painter, oval(at + grain, 0.022), 0xe4c688);
}

void paintSea(QPainter &painter, Surroundings around)
{
    inked(painter, rippled(mass(around, 0, 0, 0, 0.26), 0.016, 2), 0xe6c68a, 0xe6c68a, 0.09);
    if (!around.wall())
        return;
    fill(painter, rippled(mass(around, 0.02, 0.02, 0.02, 0.26), 0.016, 2), 0xffffff);
    fill(painter, rippled(mass(around, 0.095, 0.095, 0.095, 0.22), 0.02, 2, 0.2), 0x6fdcd6);
    fill(painter, rippled(mass(around, 0.17, 0.17, 0.17, 0.2), 0.015, 2, 0.2), 0x2fbcc6);
    fill(painter, rippled(mass(around, 0.28, 0.28, 0.28, 0.16), 0.012, 1), 0x1ea7bb);
}

void paintWaves(QPainter &painter, Surroundings /*around*/, Dice dice)
{
    if (dice() > 0.42)
        return;
    const Local local(painter, {dice(0.45, 0.55), dice(0.4, 0.56)}, 0.9);
    stroke(painter,
           curve({{-0.2, 0},
                  {-0.14, 0.07},
                  {-0.05, 0.07},
                  {0, -0.01},
                  {0.05, 0.07},
                  {0.14, 0.07},
                  {0.2, 0}}),
           0x9be8e4, 0.045);
}

// Temple: flagstones, and dressed sandstone over courses of smaller stones.

void paintFlagstone(QPainter &painter, Dice dice)
{
    QPainterPath joints = block({-1, -1, 3, 3});
    joints.addPath(block({0.02, 0.02, 0.96, 0.96}, 0.1));
    fill(painter, joints, 0xd0ccb6);
    const Local turned(painter, {0.5, 0.5}, 1, 90 * std::floor(dice(0, 4)));
    if (const qreal kind = dice(); kind < 0.13) {
        stroke(painter, line({{0.1, -0.48}, {0.14, -0.33}, {0.26, -0.28}, {0.29, -0.17}}), 0xd0ccb6,
               0.028);
    } else if (kind < 0.19) {
        for (const QPointF at : {QPointF(0.41, 0.41), {0.29, 0.44}, {0.44, 0.3}})
            fill(painter, oval(at, at.x() == at.y() ? 0.085 : 0.055), 0xcfd8ac);
    }
}

void paintMasonry(QPainter &painter, Surroundings around)
{
    castShadow(painter, around, veil(0x554322, 0.24), 0.1);
    if (!around.wall())
        return;
    standUp(painter, around, {0x9a7046, 0x9a7046, 0x84593a, 0x4b3220}, 0.1, 0.3);
    paintCourses(painter, around, 0.7, 0x634028);
}

/// With a lit upper edge. Returns its outline.
QPainterPath paintBlock(QPainter &painter, Surroundings around, qreal rounding, int lit, int colour)
{
    QPainterPath outline = block(blockOf(around), rounding);
    fill(painter, outline, lit);
    fill(painter, block(blockOf(around).adjusted(0, 0.06, 0, 0), rounding), colour);
    return outline;
}

void paintSandstone(QPainter &painter, Surroundings around, Dice dice)
{
    constexpr std::array sandstone{0xc79b68, 0xbf925f, 0xcca370};
    const QPainterPath outline =
        paintBlock(painter, around, 0.09, 0xe6c693, sandstone[static_cast<int>(dice(0, 3))]);
    const qreal foot = blockOf(around).bottom();
    if (const qreal kind = dice(); kind < 0.2) {
        const QPainterPath fret = line({{-0.18, 0.15},
                                        {-0.18, -0.15},
                                        {0.18, -0.15},
                                        {0.18, 0.15},
                                        {-0.05, 0.15},
                                        {-0.05, -0.01},
                                        {0.05, -0.01}})
                                      .translated(0.5, foot / 2 + 0.03);
        stroke(painter, fret.translated(0, 0.025), 0xe0be8a, 0.05);
        stroke(painter, fret, 0x966b41, 0.05);
    } else if (kind < 0.5) {
        // Moss creeps along the upper joint and hangs from it.
        painter.setClipPath(outline);
        const qreal way = dice() < 0.5 ? -1 : 1;
        QPainterPath moss = oval({0.5 - way * 0.42, 0.1}, 0.16, dice(0.25, 0.42));
        for (int index = 1; index < dice(3.2, 5); ++index)
            moss.addPath(oval({0.5 + way * (0.17 * index - 0.42), 0.07}, 0.115,
                              dice(0.2, 0.36) - 0.04 * index));
        fill(painter, moss.translated(0, 0.04), 0x55793a);
        fill(painter, moss, 0x7fa84c);
        for (const QPointF at : {QPointF(0.36, 0.2), {0.2, 0.12}})
            fill(painter, oval({0.5 - way * at.x(), at.y()}, 0.04, 0.03), 0xa9cb6c);
    } else if (kind < 0.64) {
        stroke(
            painter,
            line(
                {{0.64, foot - 0.02}, {0.6, foot - 0.15}, {0.7, foot - 0.23}, {0.67, foot - 0.33}}),
            0x9a7046, 0.03);
    }
}

// Snow: blocks of ice, some under a cap.

void paintDrift(QPainter &painter, Dice dice)
{
    if (dice() < 0.18)
        stroke(painter,
               curve({{-0.16, 0}, {-0.06, -0.07}, {0.06, -0.07}, {0.16, 0}})
                   .translated({dice(0.3, 0.7), dice(0.3, 0.8)}),
               0xd3e2f1, 0.04);
}

void paintIceWall(QPainter &painter, Surroundings around)
{
    castShadow(painter, around, veil(0x5478b4, 0.22), 0.18);
    if (around.wall())
        standUp(painter, around, {0x4d9cc6, 0x4d9cc6, 0x3a7cb0, 0x27507e}, 0.18, 0.3);
}

void paintIce(QPainter &painter, Surroundings around, Dice dice)
{
    const QPainterPath outline =
        paintBlock(painter, around, 0.13, 0xc6effa, dice() < 0.5 ? 0x72c0df : 0x7bc8e4);
    if (!around.wall(0, 1)) {
        for (const qreal x : {0.27, 0.5, 0.73})
            fill(painter,
                 polygon({{x - 0.075, 0.69}, {x + 0.075, 0.69}, {x, dice(0.84, 0.97)}}, 0.02),
                 0xa9e0f3);
    }
    if (dice() < 0.45) {
        painter.setClipPath(outline);
        QPainterPath cap = oval({0.08, 0.08}, 0.17, dice(0.15, 0.3));
        for (const qreal x : {0.36, 0.64, 0.92})
            cap.addPath(oval({x, 0.08}, 0.18, dice(0.14, 0.34)));
        fill(painter, cap.translated(0, 0.045), 0x5aabd1);
        fill(painter, cap, 0xe2f5fd);
    } else {
        const qreal x = dice(0.2, 0.35);
        stroke(painter, line({{x, 0.5}, {x + 0.22, 0.24}}), 0xa9e0f3, 0.09);
        stroke(painter, line({{x + 0.2, 0.5}, {x + 0.32, 0.36}}), 0xa9e0f3, 0.04);
    }
}

// Cave: a dark floor between pale rock.

void paintPebbles(QPainter &painter, Dice dice)
{
    if (dice() > 0.22)
        return;
    const QPointF at{dice(0.2, 0.65), dice(0.2, 0.75)};
    fill(painter, oval(at, 0.06, 0.04), 0x433a55);
    fill(painter, oval(at + QPointF(0.13, 0.06), 0.035, 0.025), 0x433a55);
}

void paintRock(QPainter &painter, Surroundings around)
{
    castShadow(painter, around, veil(0x0d0818, 0.35), 0.25);
    if (!around.wall())
        return;
    const auto rough = [&](qreal side, qreal top, qreal bottom) {
        return rippled(rippled(mass(around, side, top, bottom, 0.24), 0.02, 1, 0.1), 0.01, 3);
    };
    fill(painter, rough(0.025, 0.025, 0.025), 0x171122);
    fill(painter, rough(0.06, 0.06, 0.06), 0x67547f);
    if (!around.wall(0, 1)) {
        for (const qreal x : {0.17, 0.58})
            fill(painter, polygon({{x, 0.6}, {x + 0.2, 0.6}, {x + 0.22, 0.91}, {x + 0.08, 0.91}}),
                 0x54436c);
    }
    fill(painter, rough(0.06, 0.06, 0.3), 0xc6b0c9);
    fill(painter, rough(0.085, 0.12, 0.33), 0x9a83a6);
}

void paintVeins(QPainter &painter, Surroundings around, Dice dice)
{
    const qreal middle = around.wall(0, 1) ? 0.5 : 0.4;
    if (const qreal kind = dice(); kind < 0.24) {
        // Flat and in the rock's own hue, so that nobody tries to pick them up.
        for (const auto &[x, size] : {std::pair(0.33, 0.6), {0.52, 1.0}, {0.69, 0.5}}) {
            const Local local(painter, {x, middle + dice(-0.04, 0.04)}, size, 25);
            fill(painter, polygon({{0, -0.19}, {0.085, 0}, {0, 0.19}, {-0.085, 0}}),
                 kind < 0.13 ? 0x92b4c9 : 0xbd94c4);
            fill(painter, polygon({{0, -0.19}, {0, 0.19}, {-0.085, 0}}),
                 kind < 0.13 ? 0xb4d6de : 0xd6b3da);
        }
    } else if (kind < 0.62) {
        const QPointF at{dice(0.38, 0.62), middle + (middle - 0.4) * dice(-1.6, 1.6)};
        QList<QPointF> corners;
        for (int index = 0; index < 5; ++index) {
            const QPointF out = polar(dice(0.16, 0.27), 72 * index + kind * 500);
            corners << at + QPointF(out.x(), out.y() * 0.65);
        }
        fill(painter, polygon(corners, 0.04).translated(0, 0.045), 0x7f6992);
        fill(painter, polygon(corners, 0.04).translated(0, -0.015), 0xae97b7);
    } else if (kind < 0.8) {
        stroke(painter,
               line({{0.28, middle - 0.1},
                     {0.44, middle - 0.04},
                     {0.5, middle + 0.08},
                     {0.7, middle + 0.1}}),
               0x7f6992, 0.035);
    }
}

// Summit: ledges in the first sunlight, and for walls the drop to the clouds.

void paintLedge(QPainter &painter, Dice dice)
{
    const qreal kind = dice();
    const Local local(painter, {dice(0.3, 0.7), dice(0.3, 0.7)});
    if (kind < 0.16) {
        stroke(painter, line({{-0.17, -0.06}, {-0.04, -0.02}, {0.02, 0.07}, {0.17, 0.09}}),
               0xedc6b6, 0.028);
        stroke(painter, line({{-0.04, -0.02}, {0.05, -0.1}}), 0xedc6b6, 0.022);
    } else if (kind < 0.3) {
        fill(painter, polygon({{-0.1, 0.04}, {-0.03, -0.06}, {0.06, 0.04}}, 0.02), 0xedc6b6);
        fill(painter, polygon({{0.07, 0.1}, {0.12, 0.03}, {0.17, 0.1}}, 0.015), 0xedc6b6);
    }
}

void paintDrop(QPainter &painter, Surroundings around)
{
    const auto craggy = [&](qreal side, qreal top, qreal bottom) {
        return rippled(mass(around, side, top, bottom, 0.16), 0.012, 2, 0.1);
    };
    inked(painter, craggy(0.02, 0.02, 0.02), 0x4a3470, 0xfff7e8, 0.05);
    if (!around.wall())
        return;
    painter.setClipPath(craggy(0.055, 0.055, 0.055));
    fill(painter, block({-1, -1, 3, 3}), 0xc47a78);
    for (const qreal x : {-0.4, 0.1, 0.6})
        fill(painter, polygon({{x, 0}, {x + 0.26, 0}, {x + 0.2, 0.6}, {x + 0.12, 0.6}}), 0x9a5a76);
    fill(painter, rippled(mass(around, -0.05, 0.34, -0.05, 0.1), 0.045, 2), 0x5d4c9f);
    fill(painter, rippled(mass(around, 0.1, 0.46, -0.05, 0.16), 0.02, 2), 0x7666bd);
}

void paintBillow(QPainter &painter, int lit, int colour)
{
    QPainterPath cloud = block({-0.45, 0, 0.9, 0.2}, 0.1);
    cloud.setFillRule(Qt::WindingFill);
    cloud += oval({-0.06, -0.02}, 0.19);
    cloud += oval({0.18, 0.04}, 0.14);
    cloud += oval({-0.26, 0.06}, 0.11);
    fill(painter, cloud, lit);
    painter.setClipPath(cloud);
    fill(painter, cloud.translated(-0.025, 0.06), colour);
}

void paintClouds(QPainter &painter, Surroundings around, Dice dice)
{
    const qreal kind = dice();
    const bool isUnderCliff = !around.wall(0, -1);
    const bool isOpen = around.wall(-1, 0) && around.wall(1, 0);
    const qreal size = dice(0.75, 1) * (isOpen && !isUnderCliff ? 1 : 0.8);
    const Local local(painter, {0.5, isUnderCliff ? 0.68 : dice(0.42, 0.68)}, size);
    if (kind < 0.14 && !isUnderCliff) {
        fill(painter, polygon({{0, -0.42}, {0.34, 0.12}, {-0.34, 0.12}}, 0.03), 0x524293);
        fill(painter,
             polygon({{0, -0.41}, {0.33, 0.12}, {0.1, 0.12}, {0.01, -0.1}, {0.05, -0.2}}, 0.02),
             0xf0a48e);
        painter.translate(0, 0.12);
        painter.scale(1, 0.7);
        paintBillow(painter, 0xe7b4d6, 0xad8fd4);
    } else if (kind < 0.72) {
        painter.scale(dice() < 0.5 ? -1 : 1, 1);
        paintBillow(painter, kind < 0.42 ? 0xffd3bd : 0xc9a2dc, kind < 0.42 ? 0xdb9fcd : 0x957fcd);
    } else if (kind < 0.86) {
        fill(painter, star({dice(-0.2, 0.2), 0}, 0.08, 4, 0.35), 0xc9b8f0);
    }
}

} // namespace

SceneryPainter SceneryPainter::of(Scenery scenery)
{
    constexpr std::array<SceneryPainter, sceneryKeywords.size()> painters{{
        {paintLawn, paintBeds, paintFlowers},
        {paintGravel, paintHedges, paintLeaves},
        {paintSand, paintSea, paintWaves},
        {paintFlagstone, paintMasonry, paintSandstone},
        {paintDrift, paintIceWall, paintIce},
        {paintPebbles, paintRock, paintVeins},
        {paintLedge, paintDrop, paintClouds},
    }};
    return painters[static_cast<int>(scenery)];
}

} // namespace beansnake
