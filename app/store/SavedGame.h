#pragma once

#include "core/formats/LevelSource.h"
#include "core/formats/json/Json.h"
#include "core/game/Playback.h"
#include "core/game/Run.h"
#include "core/io/FileError.h"

namespace beansnake {

/// A run to beat.
struct Race
{
    Run run;
    bool isOwnBest = false;
};

/// A game that was left in the middle.
struct SavedGame
{
    LevelSource source;
    /// Before the settings were applied.
    Level designed;
    Playback playback;
    int speed = 0;
    qint64 playTimeMs = 0;
    bool isAssisted = false;
    bool isGentle = false;
    std::optional<Race> race;
    /// The replay under which its score was filed when it was given up, if it was.
    QString filedAs;
    /// The attempts that restarts left behind, the latest last. They have none of their own.
    std::vector<SavedGame> earlier;
};

Json savedGameToJson(const SavedGame &game);
/// Only a game that can go on, or a puzzle that is stuck.
Read<SavedGame> parseSavedGame(const QByteArray &bytes);

} // namespace beansnake
