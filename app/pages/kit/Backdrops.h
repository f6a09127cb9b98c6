#pragma once

#include "core/art/Theme.h"

#include <QImage>

namespace beansnake {

/// A landscape with a glimpse of the sceneries, in device pixels. A plain theme gets a plain
/// colour.
QImage vistaPicture(const Theme &theme, QSize size);

} // namespace beansnake
