#pragma once

#include "core/art/Figures.h"

namespace beansnake {

// The figures of a theme that imitates a screen of a few large pixels. They are drawn as the
// others.

void paintBlockyBean(QPainter &painter, const Theme &theme);
/// Heading right.
void paintBlockyHead(QPainter &painter, const Theme &theme, Face face);

} // namespace beansnake
