#pragma once

#include "core/art/Theme.h"

class QPainter;

namespace beansnake {

// Round the origin, with a radius of one unit.

void paintStar(QPainter &painter, const Theme &theme, bool isEarned);
void paintTrophy(QPainter &painter, const Theme &theme);

} // namespace beansnake
