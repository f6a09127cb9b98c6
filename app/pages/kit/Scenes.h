#pragma once

#include "core/art/Theme.h"
#include "core/game/Mode.h"
#include "core/level/Mix.h"
#include "core/level/Twist.h"

#include <QImage>

namespace beansnake {

/// Small staged games, which show at a glance what a button leads to.
namespace scenes {

QImage plain(const Theme &theme, QSize size);
QImage twist(Twist twist, const Theme &theme, QSize size);
QImage allBeans(const Theme &theme, QSize size);
/// A snake that has run into a wall.
QImage crash(const Theme &theme, QSize size);
QImage wrap(const Theme &theme, QSize size);
/// That of its last twist.
QImage mix(const Mix &mix, const Theme &theme, QSize size);
QImage levels(const Theme &theme, QSize size);
/// The list says for each day of this week so far whether it is solved.
QImage daily(const Theme &theme, QSize size, int dayOfMonth, const QList<bool> &week);
QImage versus(const Theme &theme, QSize size);
QImage mode(Mode mode, const Theme &theme, QSize size);
QImage editor(const Theme &theme, QSize size);

} // namespace scenes

} // namespace beansnake
