#pragma once

#include "core/art/Figures.h"

namespace beansnake {

// The figures of a theme that imitates a screen of a few large pixels. They are drawn as the
// others.

/// The dots of that letter in a square pattern that fills the cell.
void paintDots(QPainter &painter, std::string_view pattern, char letter, const QColor &colour);
void paintBlockyBean(QPainter &painter, const Theme &theme);
/// Heading right.
void paintBlockyHead(QPainter &painter, const Theme &theme, Face face);

} // namespace beansnake
