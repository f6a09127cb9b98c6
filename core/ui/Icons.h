#pragma once

#include <QIcon>

#include <functional>

namespace beansnake {

enum class Glyph : std::uint8_t {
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
    Undo,
    Redo,
    MirrorLeftRight,
    MirrorTopBottom,
    Fit,
    Grid,
    Play,
    Error,
    Warning,
    Fine,
    Previous,
    Next,
};

/// Line art in the palette's text colour, sharp at any size.
QIcon icon(Glyph glyph);

/// An icon from a function that paints in a CellFrame.
QIcon figureIcon(std::function<void(QPainter &)> paint);

} // namespace beansnake
