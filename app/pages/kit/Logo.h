#pragma once

#include <QPainter>

namespace beansnake {

/// Round the origin, within logoBounds.
void paintLogo(QPainter &painter);
inline constexpr QRectF logoBounds(-404, -122, 808, 244);

} // namespace beansnake
