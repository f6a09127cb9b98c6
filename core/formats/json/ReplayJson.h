#pragma once

#include "core/formats/json/JsonTree.h"
#include "core/game/Replay.h"

namespace beansnake {

inline constexpr int maxReplayMiB = 16;

/// Goes by "format", or without one by "level" in place of "map".
bool looksLikeReplay(JsonValue object);

/// Whether its spawns fit shows only in playReplay().
Read<Replay> replayFromJson(JsonValue object);
Json replayToJson(const Replay &replay);

FileError toFileError(const BadSpawn &spawn);

// Shared with the replays of matches.
class JsonFields;
QList<Cell> takeSpawns(JsonFields &fields);

} // namespace beansnake
