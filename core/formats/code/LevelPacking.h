#pragma once

#include "core/level/Level.h"

namespace beansnake {

// The content of a share code of version 1. Codes in old messages depend on every bit of it.

QByteArray packLevel(Level level);
/// Only a level that a level file could hold too. Sizes are checked before anything is made.
std::optional<Level> unpackLevel(const QByteArray &packed, int version);

} // namespace beansnake
