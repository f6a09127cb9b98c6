#include "core/art/scenery/Foliage.h"

#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;
namespace {

/// The height of the page that the shapes are measured for.
constexpr qreal foliageHeight = 720;

void paintFrond(QPainter &painter, qreal angle, qreal size, const QColor &colour)
{
    const Local local(painter, {}, size, angle);
    for (int index = 0; index < 7; ++index) {
        for (const int side : {-1, 1})
            fill(painter,
                 leaf({index * 34.0, index * index * 0.9}, 92 - 7 * index,
                      side * (58 - 5 * index) + 3 * index, 0.22),
                 colour);
    }
}

/// In a picture of greys, each stands for that percentage of the backdrop's brightness.
QColor percentOfBackdrop(int grey)
{
    return {grey, grey, grey};
}

void paintFronds(QPainter &painter, QSizeF size)
{
    const qreal right = size.width();
    const qreal bottom = size.height();
    for (const auto &[root, angle] : {std::pair(QPointF(0, bottom), -45),
                                      {{right, bottom}, -140},
                                      {{right, 0}, 130},
                                      {{0, 0}, 40}}) {
        const Local local(painter, root, bottom / foliageHeight);
        painter.translate(polar(-28, angle));
        paintFrond(painter, angle - 32, 1.25, percentOfBackdrop(91));
        paintFrond(painter, angle + 28, 1.15, percentOfBackdrop(91));
        paintFrond(painter, angle - 6, 0.85, percentOfBackdrop(113));
    }
}

void paintPeaksInClouds(QPainter &painter, QSizeF size)
{
    const qreal scale = size.height() / foliageHeight;
    const qreal width = size.width() / scale;
    const Local local(painter, {}, scale);
    Dice dice;
    for (int index = 0; index < 40; ++index) {
        const QPointF at{dice(0, width), dice(0, 330)};
        fill(painter, star(at, dice(3, 7), 4, 0.35), percentOfBackdrop(135));
    }
    for (const QPointF tip :
         {QPointF(190, 450), {50, 350}, {width - 230, 460}, {width - 80, 380}}) {
        const Local peak(painter, tip, 400);
        fill(painter, polygon({{0, 0}, {0.7, 1}, {-0.7, 1}}, 0.02), percentOfBackdrop(84));
        fill(painter, polygon({{0, 0.01}, {0.7, 1}, {0.2, 1}, {0.03, 0.36}, {0.07, 0.22}}),
             percentOfBackdrop(92));
    }
    for (const auto &[y, grey] : {std::pair(670, 108), {730, 116}}) {
        for (int puff = 0; puff * 85 < width + 85; ++puff) {
            const QPointF at(puff * 85, y + dice(-14, 14));
            fill(painter, oval(at, dice(60, 80)), percentOfBackdrop(grey));
        }
    }
}

} // namespace

QImage foliagePicture(const Theme &theme, QSize size)
{
    QImage picture(size, QImage::Format_Grayscale8);
    picture.fill(100);
    if (!theme.isPlain() && !size.isEmpty()) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        if (theme.scenery == Scenery::Summit)
            paintPeaksInClouds(painter, size);
        else
            paintFronds(painter, size);
    }
    picture.reinterpretAsFormat(QImage::Format_Indexed8);
    for (int grey = 255; grey >= 0; --grey)
        picture.setColor(grey, (grey == 100 ? theme.backdrop : theme.backdrop.lighter(grey)).rgb());
    return picture;
}

} // namespace beansnake
