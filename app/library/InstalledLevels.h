#pragma once

#include "core/formats/BuiltinLevels.h"

namespace beansnake {

/// The levels of GNOME Nibbles and nSnake, for those of the two that are installed. They are read
/// where they lie, and are no part of Beansnake.
QList<LevelPack> findInstalledPacks();

} // namespace beansnake
