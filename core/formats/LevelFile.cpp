#include "core/formats/LevelFile.h"

#include "core/formats/BuiltinLevels.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/import/Importers.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/MatchJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/formats/text/TextDecoding.h"
#include "core/io/SafeFile.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace beansnake {

namespace {

Read<QByteArray> readSource(const QString &source, int limitMiB)
{
    if (isShareCode(source))
        return source.toUtf8();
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

bool isRecording(JsonValue object)
{
    return looksLikeReplay(object) || looksLikeMatch(object);
}

/// Nothing if the JSON reader should have it, if only to say what is wrong with it.
std::optional<Read<LevelFile>> readOtherThanJson(const QString &text)
{
    const QChar first = firstJsonCharacter(text);
    if (first == u'{')
        return std::nullopt;
    const std::optional<Read<Level>> shared = findShareCode(text);
    if (shared && *shared)
        return LevelFile{.level = **shared, .isImport = true};

    const TextLines lines(text);
    for (const Importer &importer :
         {nsnakeImporter, googleSnakeImporter, nibblesImporter, plainTextImporter}) {
        if (lines.lines().empty() || !importer.recognises(lines))
            continue;
        Read<Import> imported = importer.read(lines);
        if (!imported)
            return shared ? shared->error() : imported.error();
        return LevelFile{
            .level = std::move(imported->level), .isImport = true, .notes = imported->notes};
    }
    if (shared)
        return shared->error();
    if (first.isNull() || first == u'[' || first == u'/' || first == u'"' || first == u'｛')
        return std::nullopt;
    return FileError{FileError::Code::UnknownFormat};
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
    if (bytes.size() > maxLevelMiB * bytesPerMiB)
        return tooLarge(maxLevelMiB);
    Read<QString> text = decodeText(bytes);
    if (!text)
        return text.error();
    blankCodeFence(*text);
    if (auto other = readOtherThanJson(*text))
        return std::move(*other);

    const Read<JsonTree> tree = parseJsonText(std::move(*text));
    if (!tree)
        return tree.error();
    if (isRecording(JsonValue(*tree)))
        return FileError{FileError::Code::IsReplay};
    Read<Level> level = levelFromJson(JsonValue(*tree));
    if (!level)
        return level.error();
    return LevelFile{std::move(*level), tree->hasComments, fingerprintOf(bytes)};
}

Read<LevelFile> parseLevelText(const QString &text)
{
    // The mark says that it is Unicode, whatever it looks like.
    return text.size() > maxLevelMiB * bytesPerMiB ? tooLarge(maxLevelMiB)
                                                   : parseLevel("\xef\xbb\xbf" + text.toUtf8());
}

Read<LevelOrReplay> parseLevelOrReplay(const QByteArray &bytes)
{
    Read<QString> text = decodeText(bytes);
    if (text)
        blankCodeFence(*text);
    const Read<JsonTree> outline =
        text ? parseJsonOutline(*text, {"format", "level", "map"}) : text.error();
    if (outline && isRecording(JsonValue(*outline))) {
        const Read<JsonTree> tree = parseJsonText(std::move(*text));
        if (!tree)
            return tree.error();
        const JsonValue root(*tree);
        return looksLikeMatch(root) ? widened(matchFromJson(root)) : widened(replayFromJson(root));
    }
    if (bytes.size() <= maxLevelMiB * bytesPerMiB)
        return widened(parseLevel(bytes));
    // A replay that is cut off is more likely than a level of this size.
    const bool isBrokenJson = !outline && text && text->contains("\"beansnake-replay\"");
    return isBrokenJson ? outline.error() : tooLarge(maxLevelMiB);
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
    return parseLevelOrReplay(*bytes);
}

bool isPath(const QString &source)
{
    return !source.isEmpty() && !isBuiltin(source) && !isShareCode(source);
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
    if (!level.name.trimmed().isEmpty())
        return level.name;
    return isShareCode(source) ? QString() : QFileInfo(source).completeBaseName();
}

} // namespace beansnake
