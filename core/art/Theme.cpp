#include "core/art/Theme.h"

namespace beansnake {

Theme Theme::forSnake(int index) const
{
    Theme theme = *this;
    if (index > 0)
        theme.snake = rivals[(index - 1) % rivals.size()];
    return theme;
}

Theme Theme::garden()
{
    return {
        .window = 0x1d2822,
        .surface = 0x34463c,
        .surfaceHover = 0x43594c,
        .text = 0xf4f8ee,
        .dimText = 0xaec0b2,
        .accent = 0xd9ebb4,
        .onAccent = 0x1d2822,
        .progress = 0xea6a55,
        .ledBackground = 0x0e130f,
        .ledOff = 0x22241b,
        .ledOn = 0xffb224,
        .floor = {0xdcecbc, 0xd2e5ae},
        .shadow = QColor(30, 60, 20, 48),
        .wall = 0x737f88,
        .wallLight = 0x929da5,
        .wallFace = 0x48525a,
        .bean = 0xc22f26,
        .beanDark = 0x771611,
        .beanLight = 0xffd9cc,
        .snake = {0x2f66dc, 0x173a8c, 0x9dbdff},
        .rivals = {{{0xf29a38, 0x7d3c05, 0x6b3204, Markings::Bands},
                    {0x7a2a8f, 0x3f0f4d, 0xf6dcff, Markings::Spots},
                    {0xfaf7ee, 0x2c3438, 0x1d7a6c, Markings::Zigzag}}},
        .eye = 0xffffff,
        .pupil = 0x121a30,
        .portalHole = 0x1b1233,
        .portalRings = {0x9b63f0, 0xf08c1e, 0x14aebd, 0xe8509c, 0x45ad45, 0xd9b800, 0x5a8cf5,
                        0xe25545, 0x9aa3b5},
        .crash = 0xe02b1d,
        .highlight = 0xffc233,
        .route = 0x5b8def,
    };
}

} // namespace beansnake
