#pragma once

#include "core/formats/LevelSource.h"

#include <QList>

namespace beansnake {

struct LevelPack
{
    enum class Kind : std::uint8_t { Builtin, Installed, Own };

    Kind kind = Kind::Builtin;
    QString id;
    /// In English; see translatedLevelText().
    QString name;
    /// In playing order.
    QList<LevelSource> levels;
};

const QList<LevelPack> &builtinPacks();
/// Null if it is no built-in level.
const LevelPack *builtinPackOf(const LevelSource &source);

/// A built-in name or description in the user's language.
QString translatedLevelText(const QString &english);

} // namespace beansnake
