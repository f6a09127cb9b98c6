#pragma once

#include "core/art/Symbols.h"

#include <QIcon>

#include <functional>

namespace beansnake {

/// In the palette's colour for text, sharp at any size.
QIcon icon(Symbol symbol);

/// An icon from a function that paints in a CellFrame.
QIcon figureIcon(std::function<void(QPainter &)> paint);

} // namespace beansnake
