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
        .backdrop = 0x2b3f3a,
        .onBackdrop = 0xfff8e4,
        .focus = 0xffbe28,
        .timber = 0xcf9556,
        .onTimber = 0x341c0b,
        .window = 0xfff8e4,
        .field = 0xffffff,
        .surface = 0xf7e9c5,
        .surfaceHover = 0xefddb0,
        .outline = 0xb89c6a,
        .text = 0x45290f,
        .dimText = 0x6b4f30,
        .accent = 0x2e8031,
        .onAccent = 0xffffff,
        .progress = 0xe04a38,
        .highlight = 0x8a4500,
        .ledBackground = 0x1f130d,
        .ledOff = 0x33221a,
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
        .light = 0x4c5896,
        .backdrop = 0x10131f,
        .onBackdrop = 0xeef0fa,
        .focus = 0xffd166,
        .timber = 0x4a3a48,
        .onTimber = 0xf6e9d8,
        .window = 0x1c2138,
        .field = 0x0d101c,
        .surface = 0x2c3351,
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
        .backdrop = 0x9bba68,
        .onBackdrop = ink,
        .focus = ink,
        .timber = 0xa5c372,
        .onTimber = ink,
        .window = 0xa5c372,
        .field = glass,
        .surface = 0x93b261,
        .surfaceHover = 0x89a858,
        .outline = halfInk,
        .border = halfInk,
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
        .backdrop = black,
        .onBackdrop = white,
        .focus = cyan,
        .timber = black,
        .onTimber = white,
        .window = black,
        .field = black,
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

struct SceneryColours
{
    QRgb backdrop;
    std::array<QRgb, 2> floor;
    /// For cells that are too small for more, and for the board's outline.
    QRgb wall;
    QRgb wallFace;
};

constexpr std::array<SceneryColours, 7> sceneryColours{{
    {0x2a5842, {0xc3e383, 0xb8dc77}, 0x377540, 0x1d3f27},
    {0x21493a, {0xf2e7cd, 0xe9dbbb}, 0x469b45, 0x15351f},
    {0x12657a, {0xfbe9b7, 0xf6dfa6}, 0x1b9db3, 0x0c4a5c},
    {0x2a5842, {0xebe8d6, 0xe2dfcb}, 0xa87c4c, 0x4b3220},
    {0x2d5182, {0xf5f9fd, 0xe9f1f9}, 0x4d9cc6, 0x1d3a63},
    {0x251c38, {0x383048, 0x312a40}, 0x9a83a6, 0x171122},
    {0x4b3d85, {0xfde6d6, 0xf9dcca}, 0x7666bd, 0x3a2a5e},
}};

SnakeLook onDarkGround(SnakeLook look)
{
    look.body = look.body.lighter(115);
    look.outline = QColor::fromHslF(look.body.hslHueF(), look.body.hslSaturationF(), 0.85F);
    return look;
}

} // namespace

Theme Theme::of(ThemeId id, SnakeColour colour)
{
    constexpr std::array makers{garden, night, lcd, highContrast};
    Theme theme = makers[static_cast<int>(id)]();
    if (colour == SnakeColour::Standard || theme.isPlain())
        return theme;
    const std::array<SnakeLook, 10> looks{{{0x16833f, 0x0a4520, 0xc4f5b0},
                                           {0xd23a2e, 0x74150f, 0xffd9b8},
                                           {0xf27bb5, 0x8a2459, 0x7a1c4c},
                                           {0xffd338, 0x7a5200, 0x8a5a00},
                                           {0x30343f, 0x0f1116, 0xd9dee9},
                                           {0x0b8a99, 0x06454f, 0xc9fff2, Scales},
                                           {0xc92a83, 0x690f42, 0xffe3f0, Hearts},
                                           {0xf7f5ef, 0x1d1f26, 0x1d1f26, Stripes},
                                           {0x352c8f, 0x161046, 0xffdd55, Stars},
                                           {0xf2b616, 0x6e4300, 0x9c1230, Crowns}}};
    theme.snake = looks[static_cast<int>(colour) - 1];
    if (id == ThemeId::Night)
        theme.snake = onDarkGround(theme.snake);
    return theme;
}

Theme Theme::in(Scenery place) const
{
    if (isPlain() || place == Scenery::Stone)
        return *this;
    const SceneryColours &colours = sceneryColours[static_cast<int>(place)];
    Theme theme = *this;
    theme.scenery = place;
    // The cave is dark already.
    if (place == Scenery::Cave && id == ThemeId::Night)
        theme.light = 0xa3aad6;
    const auto lit = [&theme](QRgb colour) {
        return QColor(qRed(colour) * theme.light.red() / 255,
                      qGreen(colour) * theme.light.green() / 255,
                      qBlue(colour) * theme.light.blue() / 255);
    };
    theme.backdrop = lit(colours.backdrop);
    theme.floor = {lit(colours.floor[0]), lit(colours.floor[1])};
    theme.wall = lit(colours.wall);
    theme.wallLight = theme.wall.lighter(120);
    theme.wallFace = lit(colours.wallFace);
    if (place == Scenery::Cave && id != ThemeId::Night) {
        const Theme dark = night();
        theme.grid = dark.grid;
        theme.shadow = dark.shadow;
        theme.route = dark.route;
        theme.bean = 0xf0503e;
        theme.snake = onDarkGround(snake);
        std::ranges::transform(rivals, theme.rivals.begin(), onDarkGround);
    }
    return theme;
}

QString Theme::nameOf(SnakeColour colour)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Theme", "As the theme says"),
                               QT_TRANSLATE_NOOP("Theme", "Green"),
                               QT_TRANSLATE_NOOP("Theme", "Red"),
                               QT_TRANSLATE_NOOP("Theme", "Pink"),
                               QT_TRANSLATE_NOOP("Theme", "Yellow"),
                               QT_TRANSLATE_NOOP("Theme", "Black"),
                               QT_TRANSLATE_NOOP("Theme", "Lagoon"),
                               QT_TRANSLATE_NOOP("Theme", "Sweetheart"),
                               QT_TRANSLATE_NOOP("Theme", "Zebra"),
                               QT_TRANSLATE_NOOP("Theme", "Starry night"),
                               QT_TRANSLATE_NOOP("Theme", "Royal")};
    return QCoreApplication::translate("Theme", names[static_cast<int>(colour)]);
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

Theme Theme::forVersus() const
{
    return snake.markings == Diamonds ? *this : of(id);
}

Theme Theme::forSnake(int index) const
{
    Theme theme = *this;
    if (index > 0)
        theme.snake = rivals[(index - 1) % rivals.size()];
    return theme;
}

} // namespace beansnake
