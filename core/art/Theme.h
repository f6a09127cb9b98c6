#pragma once

#include <QColor>

#include <array>

namespace beansnake {

struct SnakeColours
{
    QColor body;
    QColor outline;
    QColor pattern;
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
    SnakeColours snake;
    SnakeColours rival;
    QColor eye;
    QColor pupil;
    QColor portalHole;
    std::array<QColor, 9> portalRings;
    QColor crash;
    QColor highlight;
    QColor route;

    static Theme garden();
};

} // namespace beansnake
