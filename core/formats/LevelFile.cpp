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
#include <QRegularExpression>

namespace beansnake {

namespace {

Read<QByteArray> readSource(const LevelSource &source, int limitMiB)
{
    if (source.kind == LevelSource::Kind::Text)
        return source.value.size() > maxLevelMiB * bytesPerMiB
                   ? Read<QByteArray>(tooLarge(maxLevelMiB))
                   : source.value.toUtf8();
    if (source.kind != LevelSource::Kind::Builtin)
        return readFile(source.path(), limitMiB);
    if (builtinPackOf(source) == nullptr)
        return FileError{FileError::Code::NoSuchBuiltin};
    return readFile(":/levels/" + source.value + ".json", limitMiB);
}

template <typename Value>
Read<LevelOrReplay> widened(Read<Value> read)
{
    if (!read)
        return read.error();
    return LevelOrReplay(std::move(*read));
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

/// Decodes and parses the bytes once, and hands them to the reader of their format.
Read<LevelOrReplay> parse(const QByteArray &bytes, bool takesReplays)
{
    const bool fitsALevel = bytes.size() <= maxLevelMiB * bytesPerMiB;
    Read<QString> text = decodeText(bytes);
    // Every replay has this key, so most files that are too large are refused without parsing.
    static const QRegularExpression levelKey("(?i)\"\\s*+level\\s*+\"");
    if (!fitsALevel && !(takesReplays && text && text->contains(levelKey)))
        return tooLarge(maxLevelMiB);
    if (!text)
        return text.error();
    blankCodeFence(*text);
    if (auto other = fitsALevel ? readOtherThanJson(*text) : std::nullopt)
        return widened(std::move(*other));

    const Read<JsonTree> tree = parseJsonText(std::move(*text));
    if (!tree)
        return tree.error();
    const JsonValue root(*tree);
    if (const bool isMatch = looksLikeMatch(root); isMatch || looksLikeReplay(root)) {
        if (!takesReplays)
            return FileError{FileError::Code::IsReplay};
        return isMatch ? widened(matchFromJson(root)) : widened(replayFromJson(root));
    }
    Read<Level> level = fitsALevel ? levelFromJson(root) : tooLarge(maxLevelMiB);
    if (!level)
        return level.error();
    return LevelOrReplay(LevelFile{std::move(*level), tree->hasComments, fingerprintOf(bytes)});
}

} // namespace

QByteArray fingerprintOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Read<LevelFile> parseLevel(const QByteArray &bytes)
{
    Read<LevelOrReplay> file = parse(bytes, false);
    if (!file)
        return file.error();
    return std::get<LevelFile>(std::move(*file));
}

Read<LevelOrReplay> parseLevelOrReplay(const QByteArray &bytes)
{
    return parse(bytes, true);
}

Read<LevelFile> loadLevel(const LevelSource &source)
{
    const Read<QByteArray> bytes = readSource(source, maxLevelMiB);
    if (!bytes)
        return bytes.error();
    return parseLevel(*bytes);
}

Read<LevelOrReplay> loadLevelOrReplay(const LevelSource &source)
{
    const Read<QByteArray> bytes = readSource(source, maxReplayMiB);
    if (!bytes)
        return bytes.error();
    return parseLevelOrReplay(*bytes);
}

std::optional<FileError> saveLevel(const QString &path, const Level &level)
{
    return writeWithin(path, levelToJson(level).toUtf8(), maxLevelMiB);
}

std::optional<FileError> saveReplay(const QString &path, const Replay &replay)
{
    return writeWithin(path, replayToJson(replay).toUtf8(), maxReplayMiB);
}

std::optional<FileError> saveMatch(const QString &path, const Match &match)
{
    return writeWithin(path, matchToJson(match).toUtf8(), maxReplayMiB);
}

QString displayName(const Level &level, const LevelSource &source)
{
    if (!level.name.trimmed().isEmpty())
        return level.name;
    return QFileInfo(source.path()).completeBaseName();
}

} // namespace beansnake
