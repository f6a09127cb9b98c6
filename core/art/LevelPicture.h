#pragma once

#include "core/art/Theme.h"
#include "core/level/Level.h"

#include <QImage>

namespace beansnake {

/// The whole level with its rim, on the theme's backdrop.
QImage levelPicture(const Level &level, const Theme &theme, int cellSize);

} // namespace beansnake
