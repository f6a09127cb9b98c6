#pragma once

#include "core/formats/LevelSource.h"
#include "core/formats/import/ImportNote.h"
#include "core/game/Match.h"
#include "core/io/FileError.h"

#include <functional>

namespace beansnake {

struct LevelFile
{
    Level level;
    /// Saving would drop them.
    bool hasComments = false;
    QByteArray fingerprint;
    /// It was no level JSON, so saving must leave its file alone.
    bool isImport = false;
    QList<ImportNote> notes;
};

/// Tells whether a file's bytes have changed.
QByteArray fingerprintOf(const QByteArray &bytes);

using LevelOrReplay = std::variant<LevelFile, Replay, Match>;

/// These take level JSON, a share code or another game's format, known by its content.
Read<LevelFile> parseLevel(const QByteArray &bytes);
Read<LevelOrReplay> parseLevelOrReplay(const QByteArray &bytes);

Read<LevelFile> loadLevel(const LevelSource &source);
Read<LevelOrReplay> loadLevelOrReplay(const LevelSource &source);

/// These refuse to write a file too large to be read again.
[[nodiscard]] std::optional<FileError> saveLevel(const QString &path, const Level &level);
[[nodiscard]] std::optional<FileError> saveReplay(const QString &path, const Replay &replay);
[[nodiscard]] std::optional<FileError> saveMatch(const QString &path, const Match &match);
/// Either of the last two, with its content.
using ReplaySaver = std::function<std::optional<FileError>(const QString &path)>;

/// The level's name, or else that of its file.
QString displayName(const Level &level, const LevelSource &source);

} // namespace beansnake
