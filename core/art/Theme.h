#pragma once

#include <QColor>

#include <array>

namespace beansnake {

enum class Markings : std::uint8_t { Diamonds, Bands, Spots, Zigzag };

struct SnakeLook
{
    QColor body;
    QColor outline;
    QColor pattern;
    Markings markings = Markings::Diamonds;
};

/// Every colour that the board and the panel beside it are drawn with.
struct Theme
{
    QColor window;
    QColor surface;
    QColor surfaceHover;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor onAccent;
    QColor progress;
    QColor ledBackground;
    QColor ledOff;
    QColor ledOn;

    std::array<QColor, 2> floor;
    QColor shadow;
    QColor wall;
    QColor wallLight;
    QColor wallFace;
    QColor bean;
    QColor beanDark;
    QColor beanLight;
    SnakeLook snake;
    std::array<SnakeLook, 3> rivals;
    QColor eye;
    QColor pupil;
    QColor portalHole;
    std::array<QColor, 9> portalRings;
    QColor crash;
    QColor highlight;
    QColor route;

    /// The same, with the look of that snake of a versus round as its snake.
    Theme forSnake(int index) const;

    static Theme garden();
};

} // namespace beansnake
