#pragma once

#include "core/formats/LevelPack.h"

#include <QList>

namespace beansnake {

const QList<LevelPack> &builtinPacks();
/// The packs that make up the Adventure. The last is the Summit, which follows its ending.
const QList<LevelPack> &adventureWorlds();
/// Null if it is no built-in level.
const LevelPack *builtinPackOf(const LevelSource &source);

/// A built-in name or description in the user's language.
QString translatedLevelText(const QString &english);

} // namespace beansnake
