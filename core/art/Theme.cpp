#include "core/art/Theme.h"

#include <QCoreApplication>

namespace beansnake {

namespace {

using enum Markings;

constexpr std::array<QRgb, 9> brightRings{0x9b63f0, 0xf08c1e, 0x14aebd, 0xe8509c, 0x45ad45,
                                          0xd9b800, 0x5a8cf5, 0xe25545, 0x9aa3b5};

std::array<QColor, 9> ringsOf(const std::array<QRgb, 9> &values)
{
    std::array<QColor, 9> colours;
    std::ranges::copy(values, colours.begin());
    return colours;
}

Theme garden()
{
    return {
        .id = ThemeId::Garden,
        .window = 0x1d2822,
        .surface = 0x34463c,
        .surfaceHover = 0x3e5346,
        .outline = 0x55705f,
        .text = 0xf4f8ee,
        .dimText = 0xbccdc0,
        .accent = 0xd9ebb4,
        .onAccent = 0x1d2822,
        .progress = 0xea6a55,
        .highlight = 0xffc233,
        .ledBackground = 0x0e130f,
        .ledOff = 0x22241b,
        .ledOn = 0xffb224,
        .floor = {0xdcecbc, 0xd2e5ae},
        .grid = QColor(29, 40, 34, 28),
        .shadow = QColor(30, 60, 20, 48),
        .wall = 0x6d7982,
        .wallLight = 0x929da5,
        .wallFace = 0x48525a,
        .bean = 0xc22f26,
        .beanDark = 0x771611,
        .beanLight = 0xffd9cc,
        .snake = {0x2f66dc, 0x173a8c, 0x9dbdff},
        .rivals = {{{0xf29a38, 0x7d3c05, 0x6b3204, Bands},
                    {0x7a2a8f, 0x3f0f4d, 0xf6dcff, Spots},
                    {0xfaf7ee, 0x2c3438, 0x1d7a6c, Zigzag}}},
        .eye = 0xffffff,
        .pupil = 0x121a30,
        .portalHole = 0x1b1233,
        .portalRings = ringsOf(brightRings),
        .crash = 0xe02b1d,
        .route = 0x3c6fd6,
    };
}

Theme night()
{
    return {
        .id = ThemeId::Night,
        .window = 0x10131f,
        .surface = 0x272d47,
        .surfaceHover = 0x343c5e,
        .outline = 0x4a5482,
        .text = 0xeef0fa,
        .dimText = 0xb2b9d6,
        .accent = 0x7fe3c0,
        .onAccent = 0x10131f,
        .progress = 0xff9b7a,
        .highlight = 0xffd166,
        .ledBackground = 0x080a12,
        .ledOff = 0x131c22,
        .ledOn = 0x7fe3c0,
        .floor = {0x1b2036, 0x20263f},
        .grid = QColor(255, 255, 255, 22),
        .shadow = QColor(0, 0, 0, 80),
        .wall = 0x6a75a8,
        .wallLight = 0x8d98c8,
        .wallFace = 0x414a75,
        .bean = 0xff9466,
        .beanDark = 0xb84f2c,
        .beanLight = 0xfff1df,
        .snake = {0x4fd6a6, 0xa9f5da, 0x0f5c4a},
        .rivals = {{{0xffc857, 0xffe7b0, 0x6b4300, Bands},
                    {0x8a5fe0, 0xcdb6ff, 0xf7f0ff, Spots},
                    {0xe9edf7, 0xffffff, 0x27407a, Zigzag}}},
        .eye = 0xffffff,
        .pupil = 0x10131f,
        .portalHole = 0x07060f,
        .portalRings = ringsOf(brightRings),
        .crash = 0xff5c5c,
        .route = 0x7fb2ff,
    };
}

Theme lcd()
{
    constexpr QRgb ink = 0x1c2b12;
    constexpr QRgb halfInk = 0x4c6630;
    constexpr QRgb glass = 0xb4d080;
    Theme theme{
        .id = ThemeId::Lcd,
        .isBlocky = true,
        .window = 0xa5c372,
        .surface = 0x93b261,
        .surfaceHover = 0x89a858,
        .outline = halfInk,
        .text = ink,
        .dimText = 0x243618,
        .accent = ink,
        .onAccent = glass,
        .progress = ink,
        .highlight = ink,
        .ledBackground = glass,
        .ledOff = 0xa9c677,
        .ledOn = ink,
        .floor = {glass, glass},
        .grid = QColor(28, 43, 18, 20),
        .shadow = Qt::transparent,
        .wall = halfInk,
        .wallLight = halfInk,
        .wallFace = halfInk,
        .bean = ink,
        .beanDark = ink,
        .beanLight = glass,
        .snake = {ink, ink, glass},
        .rivals = {{{0x7d9a52, ink, ink, Bands},
                    {halfInk, ink, glass, Spots},
                    {0xdcefb0, ink, halfInk, Zigzag}}},
        .eye = glass,
        .pupil = ink,
        .portalHole = ink,
        .crash = ink,
        .route = halfInk,
    };
    theme.portalRings.fill(halfInk);
    return theme;
}

Theme highContrast()
{
    constexpr QRgb black = 0x000000;
    constexpr QRgb white = 0xffffff;
    constexpr QRgb yellow = 0xffe600;
    constexpr QRgb cyan = 0x33d6ff;
    Theme theme{
        .id = ThemeId::HighContrast,
        .window = black,
        .surface = 0x2b2b2b,
        .surfaceHover = 0x404040,
        .outline = white,
        .border = white,
        .text = white,
        .dimText = white,
        .accent = yellow,
        .onAccent = black,
        .progress = yellow,
        .highlight = cyan,
        .ledBackground = black,
        .ledOff = black,
        .ledOn = yellow,
        .floor = {black, 0x121212},
        .grid = QColor(255, 255, 255, 70),
        .shadow = Qt::transparent,
        .wall = 0xb8b8b8,
        .wallLight = white,
        .wallFace = 0x808080,
        .bean = yellow,
        .beanDark = white,
        .beanLight = black,
        .snake = {cyan, white, black},
        .rivals = {{{0xffa033, white, black, Bands},
                    {0x9a3df0, white, white, Spots},
                    {white, white, black, Zigzag}}},
        .eye = white,
        .pupil = black,
        .portalHole = black,
        .crash = 0xff5050,
        .route = white,
    };
    theme.portalRings.fill(0xff9df5);
    return theme;
}

} // namespace

Theme Theme::of(ThemeId id)
{
    constexpr std::array makers{garden, night, lcd, highContrast};
    return makers[static_cast<int>(id)]();
}

QString Theme::nameOf(ThemeId id)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Theme", "Garden"), QT_TRANSLATE_NOOP("Theme", "Night"),
        QT_TRANSLATE_NOOP("Theme", "Old phone"), QT_TRANSLATE_NOOP("Theme", "High contrast")};
    return QCoreApplication::translate("Theme", names[static_cast<int>(id)]);
}

QColor Theme::faintText() const
{
    QColor faint = text;
    faint.setAlphaF(0.45F);
    return faint;
}

Theme Theme::forSnake(int index) const
{
    Theme theme = *this;
    if (index > 0)
        theme.snake = rivals[(index - 1) % rivals.size()];
    return theme;
}

} // namespace beansnake
