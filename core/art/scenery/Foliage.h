#pragma once

#include "core/art/Theme.h"

#include <QImage>

namespace beansnake {

/// What lies behind a board: fronds in the corners, or the summit's peaks, in shades of the theme's
/// backdrop. It takes one byte a pixel. A plain theme gets a plain colour.
QImage foliagePicture(const Theme &theme, QSize size);

} // namespace beansnake
