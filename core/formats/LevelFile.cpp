#include "core/formats/LevelFile.h"

#include "core/formats/BuiltinLevels.h"
#include "core/formats/JsonParser.h"
#include "core/formats/LevelJson.h"
#include "core/formats/MatchJson.h"
#include "core/formats/ReplayJson.h"
#include "core/formats/SafeFile.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace beansnake {

namespace {

Read<QByteArray> readSource(const QString &source, int limitMiB)
{
    if (!isBuiltin(source))
        return readFile(source, limitMiB);
    const std::optional<QString> path = builtinResource(source);
    if (!path)
        return FileError{FileError::Code::NoSuchBuiltin};
    return readFile(*path, limitMiB);
}

template <typename Value>
Read<LevelOrReplay> widened(Read<Value> read)
{
    if (!read)
        return read.error();
    return LevelOrReplay(std::move(*read));
}

std::optional<FileError> writeWithin(const QString &path, const QByteArray &bytes, int limitMiB)
{
    return bytes.size() > limitMiB * bytesPerMiB ? tooLarge(limitMiB) : writeFile(path, bytes);
}

} // namespace

QByteArray fingerprintOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Read<LevelFile> parseLevel(const QByteArray &bytes)
{
    const Read<JsonTree> tree = parseJson(bytes);
    if (!tree)
        return tree.error();
    if (looksLikeReplay(JsonValue(*tree)) || looksLikeMatch(JsonValue(*tree)))
        return FileError{FileError::Code::IsReplay};
    Read<Level> level = levelFromJson(JsonValue(*tree));
    if (!level)
        return level.error();
    return LevelFile{std::move(*level), tree->hasComments, fingerprintOf(bytes)};
}

Read<LevelFile> loadLevel(const QString &source)
{
    const Read<QByteArray> bytes = readSource(source, maxLevelMiB);
    if (!bytes)
        return bytes.error();
    return parseLevel(*bytes);
}

Read<LevelOrReplay> loadLevelOrReplay(const QString &source)
{
    const Read<QByteArray> bytes = readSource(source, maxReplayMiB);
    if (!bytes)
        return bytes.error();
    const Read<JsonTree> tree = parseJson(*bytes);
    if (!tree)
        return tree.error();
    const JsonValue root(*tree);
    if (looksLikeMatch(root))
        return widened(matchFromJson(root));
    if (looksLikeReplay(root))
        return widened(replayFromJson(root));
    if (bytes->size() > maxLevelMiB * bytesPerMiB)
        return tooLarge(maxLevelMiB);
    return widened(levelFromJson(root));
}

std::optional<FileError> saveLevel(const QString &path, const Level &level)
{
    return writeWithin(path, levelToJson(level), maxLevelMiB);
}

std::optional<FileError> saveReplay(const QString &path, const Replay &replay)
{
    return writeWithin(path, replayToJson(replay), maxReplayMiB);
}

std::optional<FileError> saveMatch(const QString &path, const Match &match)
{
    return writeWithin(path, matchToJson(match), maxReplayMiB);
}

QString displayName(const Level &level, const QString &source)
{
    return level.name.trimmed().isEmpty() ? QFileInfo(source).completeBaseName() : level.name;
}

} // namespace beansnake
