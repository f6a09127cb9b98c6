#pragma once

#include "core/check/RuleSettings.h"

namespace beansnake {

inline constexpr Range volumeRange{0, 100};

/// What the settings dialog edits.
struct Preferences
{
    RuleSettings rules;
    int volume = 70;
    bool muted = false;
    /// Empty follows the system.
    QString language;

    bool operator==(const Preferences &) const = default;
};

/// What the Quick Game dialog edits.
struct QuickGame
{
    int width = 20;
    int height = 15;
    int length = 3;
    Edges edges = Edges::Solid;
    Goal goal = Goal::Classic;
    int beansAtOnce = 1;
    int beansToEat = defaultScatterCount;

    bool operator==(const QuickGame &) const = default;
};

} // namespace beansnake
