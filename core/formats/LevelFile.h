#pragma once

#include "core/formats/LevelSource.h"
#include "core/formats/import/ImportNote.h"
#include "core/formats/json/PackJson.h"
#include "core/game/Match.h"
#include "core/io/FileError.h"

#include <functional>

namespace beansnake {

struct LevelFile
{
    Level level;
    /// The file has comments, which saving would drop.
    bool hasComments = false;
    QByteArray fingerprint;
    /// The file is in another format, so saving must leave it alone.
    bool isImport = false;
    QList<ImportNote> notes;
};

/// Tells whether a file's bytes have changed.
QByteArray fingerprintOf(const QByteArray &bytes);

using LevelOrReplay = std::variant<LevelFile, Replay, Match>;

using Content = std::variant<LevelFile, Replay, Match, PackFile>;

/// All that a file or a message holds, which is at least one thing. It takes JSON, share codes, a
/// page, a picture or another game's format, known by its content. The codes of several levels
/// become one loose pack.
Read<QList<Content>> parseContents(const QByteArray &bytes);
/// For a pack's member, that level.
Read<QList<Content>> loadContents(const LevelSource &source);

/// The level itself, the level of a replay, or the first readable level of a pack.
Level levelIn(const Content &content);
/// A text that holds just that level or replay.
std::optional<LevelSource> partOf(const Content &content);

/// These take the first of several things.
Read<LevelFile> parseLevel(const QByteArray &bytes);
Read<LevelFile> loadLevel(const LevelSource &source);
Read<LevelOrReplay> loadLevelOrReplay(const LevelSource &source);

/// Reads many levels, and a pack that holds several of them only once.
class LevelReader
{
public:
    Read<LevelFile> load(const LevelSource &source);
    /// The one that the last member came from, or null.
    const PackFile *pack() const;

private:
    LevelSource m_whole;
    Read<QList<Content>> m_contents = FileError();
};

/// These refuse to write a file too large to be read again.
[[nodiscard]] std::optional<FileError> saveLevel(const QString &path, const Level &level);
[[nodiscard]] std::optional<FileError> savePack(const QString &path, const Pack &pack);
[[nodiscard]] std::optional<FileError> saveReplay(const QString &path, const Replay &replay);
[[nodiscard]] std::optional<FileError> saveMatch(const QString &path, const Match &match);
/// Either of the last two, with its content.
using ReplaySaver = std::function<std::optional<FileError>(const QString &path)>;

/// The level's name, or else that of its file.
QString displayName(const Level &level, const LevelSource &source);

} // namespace beansnake
