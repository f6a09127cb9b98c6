#pragma once

#include "core/formats/LevelSource.h"
#include "core/formats/json/Json.h"
#include "core/game/Playback.h"
#include "core/game/Run.h"
#include "core/io/FileError.h"

namespace beansnake {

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
    /// The one that it is racing.
    std::optional<Run> rival;
    bool isRivalOwnBest = false;
};

Json savedGameToJson(const SavedGame &game);
/// Only a game that can go on.
Read<SavedGame> parseSavedGame(const QByteArray &bytes);

} // namespace beansnake
