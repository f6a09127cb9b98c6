#pragma once

#include "core/art/Theme.h"

#include <QPainter>

namespace beansnake {

/// The icons of both windows.
enum class Symbol : std::uint8_t {
    None,
    Play,
    Back,
    Next,
    Undo,
    Restart,
    Hint,
    Pause,
    Menu,
    Pilot,
    Forward,
    Sound,
    Muted,
    Settings,
    Language,
    Options,
    FullScreen,
    Leave,
    Send,
    Globe,
    Picture,
    Bean,
    Key,
    Clock,
    Steps,
    Flag,
    Length,
    Grow,
    Speed,
    Redo,
    Puzzle,
    Trophy,
    Dice,
    // The editor's line art. The first are in the order of its shapes.
    Pencil,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Eraser,
    Select,
    New,
    Open,
    Save,
    MirrorLeftRight,
    MirrorTopBottom,
    Fit,
    Grid,
    Error,
    Warning,
    Fine,
};

/// Round the origin, about one unit wide.
void paintSymbol(QPainter &painter, const Theme &theme, Symbol symbol, const QColor &colour);

} // namespace beansnake
