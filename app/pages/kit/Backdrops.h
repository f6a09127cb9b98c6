#pragma once

#include "core/art/Theme.h"

#include <QImage>

namespace beansnake {

// What lies behind a page. The sizes are in device pixels, and a plain theme gets a plain colour.

/// A landscape with a glimpse of the sceneries.
QImage vistaPicture(const Theme &theme, QSize size);
/// Fronds in the corners, or the summit's peaks, in shades of the theme's backdrop. It takes one
/// byte a pixel.
QImage foliagePicture(const Theme &theme, QSize size);

} // namespace beansnake
