#pragma once

#include "core/level/Level.h"

namespace beansnake {

inline constexpr Range packSizeRange{1, 500};

struct PackTexts
{
    QString name;
    QString author;
    QString description;

    bool operator==(const PackTexts &) const = default;
};

/// Levels that travel together, in playing order.
struct Pack : PackTexts
{
    QList<Level> levels;
    QList<UnknownKey> unknownKeys;

    bool operator==(const Pack &) const = default;
};

} // namespace beansnake
