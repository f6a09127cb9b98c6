#include "app/pages/kit/Backdrops.h"

#include "core/art/Sketch.h"

#include <functional>

namespace beansnake {

using namespace sketch;
namespace {

constexpr QSizeF vistaSize(1280, 720);

void paintCloud(QPainter &painter, QPointF at, qreal size)
{
    const Local local(painter, at, size);
    QPainterPath cloud = oval({-8, -24}, 32);
    cloud.addPath(oval({32, -12}, 23));
    cloud.addPath(oval({-46, -7}, 19));
    for (const auto &[drop, colour] : {std::pair(5, 0xdff1fa), {0, 0xffffff}}) {
        fill(painter, cloud.translated(0, drop), colour);
        fill(painter, block({-80, -10.0 + drop, 156, 23}, 11.5), colour);
    }
}

void paintPeak(QPainter &painter, QPointF tip, qreal height)
{
    const Local local(painter, tip, height);
    const QPainterPath rock = polygon({{0, 0}, {0.85, 1}, {-0.85, 1}}, 0.09);
    painter.setClipPath(rock);
    fill(painter, rock, 0xa5b4dc);
    fill(painter,
         polygon({{-1, -1},
                  {1, -1},
                  {0.4, 0.33},
                  {0.2, 0.42},
                  {0.09, 0.31},
                  {-0.04, 0.43},
                  {-0.15, 0.31},
                  {-0.4, 0.42}},
                 0.035),
         0xffffff);
    fill(painter,
         polygon({{0, 0}, {0.07, 0.22}, {0.02, 0.4}, {0.2, 0.65}, {0.16, 1}, {1, 1}, {1, 0}}),
         veil(0x5a64b4, 0.2));
}

void paintPyramid(QPainter &painter, QPointF foot)
{
    const Local local(painter, foot);
    for (int step = 0; step < 4; ++step) {
        const qreal half = 92 - 18 * step;
        const qreal top = -24.0 * (step + 1);
        fill(painter, block({-half, top, 2 * half, 25}, 4), 0xddb277);
        fill(painter, block({half - 22, top, 22, 25}, 4), 0xc79a62);
        fill(painter, block({-half, top, 2 * half, 6}, 3), 0xf3d5a0);
        fill(painter, block({-half - 1, top - 1, 16.0 + 7 * (step % 2), 9}, 4.5), 0x8dbb5a);
    }
    fill(painter, block({-23, -126, 46, 31}, 3), 0xddb277);
    fill(painter, block({-29, -132, 58, 10}, 4), 0xf3d5a0);
    fill(painter, block({-8, -117, 16, 24}, 6), 0x7c5534);
    fill(painter, polygon({{-11, -96}, {11, -96}, {21, 0}, {-21, 0}}), 0xf7e0b4);
    for (int y = -88; y < 0; y += 10)
        stroke(painter, line({{-19 - y * 0.1, y + 0.0}, {19 + y * 0.1, y + 0.0}}), 0xddb277, 2);
}

void paintPalm(QPainter &painter, QPointF foot, qreal size)
{
    const Local local(painter, foot, size);
    stroke(painter, curve({{0, 0}, {0, -20}, {4, -36}, {12, -50}}), 0xb07c48, 6);
    for (const int way : {160, 205, 255, 305, 345, 25})
        fill(painter, leaf({12, -50}, 32, way, 0.26), way % 100 == 5 ? 0x62b34f : 0x469b45);
}

void paintBush(QPainter &painter, QPointF foot, qreal size, const Tones &tones)
{
    const Local local(painter, foot, size);
    QPainterPath bush = oval({0, -26}, 34);
    for (const QPointF at : {QPointF(-38, -10), {38, -12}, {-14, -2}, {16, -2}})
        bush.addPath(oval(at, 24));
    fill(painter, bush.translated(0, -4), tones.light);
    fill(painter, bush, tones.base);
    for (const QPointF at : {QPointF(-12, -38), {18, -24}, {-36, -14}, {40, -12}})
        for (const int way : {50, 130})
            fill(painter, leaf(at, 9, way), tones.light);
}

void paintHill(QPainter &painter, const QList<QPointF> &skyline, int lit, int colour)
{
    QPainterPath hill = curve(skyline);
    hill.lineTo(skyline.last().x(), 730);
    hill.lineTo(skyline.first().x(), 730);
    fill(painter, hill, lit);
    fill(painter, hill.translated(0, 6), colour);
}

void paintPine(QPainter &painter, const Tones &tones)
{
    inked(painter, block({-0.05, -0.2, 0.1, 0.18}), 0x7a4f30, tones.line, 0.03);
    for (int tier = 0; tier < 3; ++tier) {
        const qreal foot = -0.13 - 0.23 * tier;
        const qreal half = 0.46 - 0.1 * tier;
        const qreal tip = foot - 0.52 + 0.05 * tier;
        const QPainterPath bough = polygon({{-half, foot}, {0, tip}, {half, foot}}, 0.07);
        inked(painter, bough, tones.base, tones.line, 0.03);
        const Local clipped(painter);
        painter.setClipPath(bough, Qt::IntersectClip);
        fill(painter, block({0.04, -1, 1, 1}), tones.shade);
        for (const qreal x : {-0.55, 0.0, 0.55})
            fill(painter, oval({x * half, foot - 0.33}, half * 0.42, x == 0 ? 0.21 : 0.18),
                 tones.light);
    }
}

void paintVista(QPainter &painter)
{
    fill(painter, block({0, 0, 1280, 720}), fade(0, 370, 0x74c8f0, 0xe6f7ee));
    paintCloud(painter, {140, 112}, 0.95);
    paintCloud(painter, {84, 252}, 0.5);
    paintCloud(painter, {1130, 158}, 0.75);
    paintPeak(painter, {1040, 238}, 170);
    paintPeak(painter, {1270, 230}, 190);
    paintPeak(painter, {1160, 186}, 230);

    fill(painter, block({0, 332, 700, 200}), fade(332, 420, 0x2fbcc6, 0x7fe0d8));
    for (const QPointF at : {QPointF(24, 356), {96, 346}, {60, 384}, {10, 408}})
        stroke(painter, line({at, at + QPointF(26, 0)}), 0xc9f5f0, 3);
    paintHill(painter,
              {{-30, 470}, {90, 440}, {70, 362}, {240, 352}, {400, 345}, {600, 380}, {700, 400}},
              0xffffff, 0xf8e2a9);
    paintHill(painter,
              {{90, 470},
               {140, 360},
               {200, 342},
               {330, 340},
               {600, 330},
               {800, 350},
               {1000, 366},
               {1100, 372},
               {1200, 350},
               {1290, 344}},
              0xbfe59a, 0xa1d584);
    paintPyramid(painter, {236, 378});
    paintBush(painter, {158, 388}, 0.42, {0x86c868, 0x62b058, 0, 0});
    paintBush(painter, {316, 382}, 0.5, {0x86c868, 0x62b058, 0, 0});
    paintPalm(painter, {104, 412}, 1.15);
    for (const auto &[at, size] : {std::pair(QPointF(1098, 384), 62),
                                   {{1148, 388}, 84},
                                   {{1256, 378}, 76},
                                   {{1204, 398}, 104}}) {
        const Local local(painter, at, size);
        fill(painter, oval({}, 0.4, 0.07), 0x88c374);
        paintPine(painter, {0xffffff, 0x459a7c, 0x35826e, 0x35826e});
    }
    paintBush(painter, {1004, 396}, 0.55, {0x86c868, 0x62b058, 0, 0});
    paintBush(painter, {962, 398}, 0.36, {0x86c868, 0x62b058, 0, 0});

    // The lawn keeps the board's chequer, in perspective.
    const QList<QPointF> lawn{{-10, 440}, {300, 396}, {900, 392}, {1290, 430}};
    paintHill(painter, lawn, 0xcdeb94, 0x9fd162);
    const auto ground = [](int column, int row) {
        const qreal nearness = std::pow(1.2, row);
        return QPointF(640 + column * 58 * nearness, 240 + 190 * nearness);
    };
    for (int row = 0; row < 6; ++row)
        for (int column = -12 + row % 2; column < 12; column += 2)
            fill(painter,
                 polygon({ground(column, row), ground(column + 1, row), ground(column + 1, row + 1),
                          ground(column, row + 1)}),
                 fade(430, 520, 0x9fd162, 0x92c959));
    for (const int side : {-1, 1}) {
        paintBush(painter, {640 + side * 630.0, 712}, 1.7, {0x5fae4c, 0x3f9143, 0, 0});
        paintBush(painter, {640 + side * 490.0, 742}, 1.1, {0x74c055, 0x4fa047, 0, 0});
        for (const QPointF at : {QPointF(612, 648),
                                 {596, 700},
                                 {500, 706},
                                 {462, 712},
                                 {610, 500},
                                 {596, 530},
                                 {430, 442}})
            paintFlower(painter, {640 + side * at.x(), at.y() + 4 * side}, at.y() / 80,
                        static_cast<int>(at.x()) % 4 != 0 ? 0xfffaf0 : 0xffc4d4);
    }
}

} // namespace

QImage vistaPicture(const Theme &theme, QSize size)
{
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(theme.backdrop);
    if (theme.isPlain() || size.isEmpty())
        return picture;

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QSizeF covering = vistaSize.scaled(size, Qt::KeepAspectRatioByExpanding);
    const QSizeF spare = size - covering;
    painter.translate(spare.width() / 2, spare.height() / 2);
    painter.scale(covering.width() / vistaSize.width(), covering.width() / vistaSize.width());
    paintVista(painter);
    shade(painter, QRectF({}, vistaSize).adjusted(-2, -2, 2, 2), theme.light);
    Dice dice;
    for (int star = 0; theme.id == ThemeId::Night && star < 60; ++star) {
        const QPointF at{dice(0, vistaSize.width()), dice(0, 70)};
        fill(painter, oval(at, dice(0.8, 2)), veil(0xffffff, 0.8));
    }
    painter.end();
    return picture;
}

} // namespace beansnake
