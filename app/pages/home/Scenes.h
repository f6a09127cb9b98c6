#pragma once

#include "core/art/Theme.h"

#include <QImage>

namespace beansnake {

/// Small staged games, which show at a glance what a button leads to.
namespace scenes {

QImage plain(const Theme &theme, QSize size);
QImage gold(const Theme &theme, QSize size);
QImage walls(const Theme &theme, QSize size);
QImage wrap(const Theme &theme, QSize size);
QImage levels(const Theme &theme, QSize size);
QImage versus(const Theme &theme, QSize size);
QImage editor(const Theme &theme, QSize size);

} // namespace scenes

} // namespace beansnake
