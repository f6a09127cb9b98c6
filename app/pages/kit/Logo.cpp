#include "app/pages/kit/Logo.h"

#include "core/art/Figures.h"
#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;
namespace {

/// The logo has its own letters, as strokes of a round pen. Each starts at x = 0 on the baseline.
QPainterPath letter(char which)
{
    QPainterPath path;
    switch (which) {
    case 'B':
        return curve({{0, -52},
                      {10, -52},
                      {16, -52},
                      {24, -52},
                      {56, -52},
                      {56, -98},
                      {24, -98},
                      {16, -98},
                      {10, -98},
                      {0, -98},
                      {0, -60},
                      {0, -30},
                      {0, 0},
                      {10, 0},
                      {20, 0},
                      {28, 0},
                      {66, 0},
                      {66, -52},
                      {24, -52}});
    case 'e':
        return curve({{2, -29},
                      {20, -29},
                      {40, -29},
                      {56, -31},
                      {56, -70},
                      {0, -70},
                      {0, -29},
                      {0, 0},
                      {30, 6},
                      {49, -5}});
    case 'a':
        path = oval({28, -30}, 28, 30);
        path.addPath(line({{57, -59}, {57, 0}}));
        return path;
    case 'n':
        path = curve({{0, -30}, {0, -69}, {50, -69}, {50, -34}, {50, -20}, {50, -10}, {50, 0}});
        path.addPath(line({{0, -59}, {0, 0}}));
        return path;
    default:
        path = line({{0, -98}, {0, 0}});
        path.addPath(line({{42, -59}, {4, -27}, {17, -36}, {45, 0}}));
        return path;
    }
}

} // namespace

void paintLogo(QPainter &painter)
{
    const Local local(painter, {-348, 40});
    QPainterPath word;
    const QList<std::pair<char, int>> places{{'B', -12}, {'e', 74},  {'a', 158}, {'n', 247},
                                             {'n', 444}, {'a', 524}, {'k', 613}, {'e', 684}};
    for (const auto &[which, x] : places)
        word.addPath(letter(which).translated(x - 18, 0));
    constexpr int navy = 0x173a8c;
    stroke(painter, word.translated(0, 13), veil(navy, 0.16), 38);
    for (const int drop : {7, 3, 0})
        stroke(painter, word.translated(0, drop), navy, 35);
    stroke(painter, word.translated(0, 3), 0xe9b657, 21);
    stroke(painter, word, fade(-80, 10, 0xffffff, 0xffe9a8), 21);

    // The snake is the S. Its tail underlines "Bean", and it is about to eat one.
    const Local cells(painter, {}, 50);
    const QPainterPath spine = curve({{0.7, 0.85},
                                      {2.0, 1.3},
                                      {3.0, 0.86},
                                      {4.4, 0.98},
                                      {5.1, 1.04},
                                      {5.8, 1.06},
                                      {6.4, 0.9},
                                      {7.9, 0.5},
                                      {8.0, -0.55},
                                      {7.05, -0.92},
                                      {5.9, -1.36},
                                      {6.1, -2.36},
                                      {7.3, -2.44},
                                      {7.8, -2.48},
                                      {8.2, -2.44},
                                      {8.6, -2.36}});
    Theme theme = Theme::of(ThemeId::Garden);
    theme.snake = {0x3b78f0, navy, 0xb7d0ff};
    theme.shadow = Qt::transparent;
    paintBodyAlong(painter, spine, theme.snake, {.radius = 0.39, .taper = 5.5, .markEvery = 0.86});
    {
        const Local head(painter, {8.72, -2.38}, 1.36);
        paintHead(painter, theme, 4, Face::Hungry);
    }
    const Local bean(painter, {10.62, -2.26}, 1.4);
    paintBean(painter, theme);
}

} // namespace beansnake
