#pragma once

#include "core/level/Scenery.h"

#include <QColor>

#include <array>

namespace beansnake {

enum class Markings : std::uint8_t {
    Diamonds,
    Bands,
    Spots,
    Zigzag,
    Scales,
    Hearts,
    Stripes,
    Stars,
    Crowns
};

struct SnakeLook
{
    QColor body;
    QColor outline;
    QColor pattern;
    Markings markings = Markings::Diamonds;
};

enum class ThemeId : std::uint8_t { Garden, Night, Lcd, HighContrast };

inline constexpr std::array themeKeywords{"garden", "night", "lcd", "high-contrast"};

/// Those after Black have a pattern of their own, and are earned with stars.
enum class SnakeColour : std::uint8_t {
    Standard,
    Green,
    Red,
    Pink,
    Yellow,
    Black,
    Lagoon,
    Sweetheart,
    Zebra,
    StarryNight,
    Royal
};
inline constexpr std::array snakeColourKeywords{"standard", "green",        "red",    "pink",
                                                "yellow",   "black",        "lagoon", "sweetheart",
                                                "zebra",    "starry-night", "royal"};

/// Every colour that the board and the windows are drawn with.
struct Theme
{
    ThemeId id = ThemeId::Garden;
    /// Square figures, as on a screen of a few large pixels.
    bool isBlocky = false;

    /// Of the board, and the light that it lies in.
    Scenery scenery = Scenery::Stone;
    QColor light = Qt::white;

    /// What lies behind a page's board and cards, and the text on it.
    QColor backdrop;
    QColor onBackdrop;
    /// Round what has the focus there.
    QColor focus;
    /// The sign that the score hangs on.
    QColor timber;
    QColor onTimber;
    /// Of dialogs and cards.
    QColor window;
    /// Where text is typed.
    QColor field;
    QColor surface;
    QColor surfaceHover;
    QColor outline;
    /// Around buttons, where their colour alone would not do.
    QColor border = Qt::transparent;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor onAccent;
    QColor progress;
    QColor highlight;
    QColor ledBackground;
    QColor ledOff;
    QColor ledOn;

    std::array<QColor, 2> floor;
    QColor grid;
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

    QColor route;

    /// For controls that are disabled.
    QColor faintText() const;
    /// The same, with the look of that snake of a versus round as its snake.
    Theme forSnake(int index) const;
    /// The same without an earned look, which could pass for a rival's. It must be in no scenery.
    Theme forVersus() const;

    /// Old phone and High contrast have no sceneries, pictures or snake colours.
    bool isPlain() const { return id == ThemeId::Lcd || id == ThemeId::HighContrast; }
    /// With the board's colours of that scenery. It must not be in one already.
    Theme in(Scenery place) const;

    static Theme of(ThemeId id, SnakeColour colour = SnakeColour::Standard);
    static QString nameOf(SnakeColour colour);
    /// In the user's language.
    static QString nameOf(ThemeId id);
};

} // namespace beansnake
