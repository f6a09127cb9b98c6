#pragma once

#include "core/formats/json/Json.h"
#include "core/game/Replay.h"
#include "core/io/FileError.h"
#include "core/level/Pack.h"

namespace beansnake {

/// What a share code can hold. From version 2 a code begins with the index of its kind.
using Shareable = std::variant<Level, Pack, Replay>;

/// The thing as its file would hold it.
Json toJson(const Shareable &thing);
/// The lowest version of code that holds it.
int codeVersionOf(const Shareable &thing);
/// Whether its file would be too large to be read again.
std::optional<FileError> oversizeOf(const Shareable &thing);

/// A replay's spawns must lie on its map.
QByteArray packed(Shareable thing);
/// Only what a file could hold too. Sizes are checked against the room, in bytes, before anything
/// is made, and taken from it.
std::optional<Shareable> unpacked(const QByteArray &bytes, int version, qint64 &room);

} // namespace beansnake
