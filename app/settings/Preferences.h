#pragma once

#include "app/input/KeyMap.h"
#include "core/art/Theme.h"
#include "core/check/RuleSettings.h"
#include "core/formats/LevelSource.h"
#include "core/game/Match.h"
#include "core/level/Mix.h"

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
    KeyMap keys;
    /// Left and right turn the snake, instead of pointing it.
    bool steersWithTwoKeys = false;
    ThemeId theme = ThemeId::Garden;
    bool reducesMotion = false;
    SnakeColour snakeColour = SnakeColour::Standard;
    /// The snake waits at an obstacle.
    bool isGentle = false;

    bool operator==(const Preferences &) const = default;
};

/// What the Custom Game dialog edits.
struct QuickGame
{
    int width = 20;
    int height = 15;
    int length = 3;
    Edges edges = Edges::Solid;
    Goal goal = Goal::Classic;
    int beansAtOnce = 1;
    int beansToEat = defaultScatterCount;
    Twists twists;
    int speed = Level().speed;

    bool operator==(const QuickGame &) const = default;
};

/// What the Versus page edits.
struct VersusSetup
{
    /// Of the one arena to play. Without one they are played in turn.
    LevelSource source;
    std::optional<int> speed;
    QList<Player> players{KeySet::Arrows, Skill::Easy, Skill::Normal, Skill::Normal};
    MatchRules rules{Mode::Feast, true};
    int rounds = 4;
};

} // namespace beansnake
