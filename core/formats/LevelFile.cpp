#include "core/formats/LevelFile.h"

#include "core/formats/BuiltinLevels.h"
#include "core/formats/Carrier.h"
#include "core/formats/code/CodeCauses.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/import/Importers.h"
#include "core/formats/json/ContentCauses.h"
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
        return FileError{cause::noSuchBuiltin};
    return readFile(":/levels/" + source.value + ".json", limitMiB);
}

using Contents = QList<Content>;

template <typename Value>
Read<Contents> widened(Read<Value> read)
{
    if (!read)
        return read.error();
    return Contents{std::move(*read)};
}

/// A damaged code counts as a bad level, since nothing says what it held.
Contents contentsOf(const QList<FoundCode> &codes)
{
    Contents contents;
    PackFile loose{.isLoose = true};
    qsizetype placeOfLoose = 0;
    for (const auto &[text, content] : codes) {
        if (const auto *pack = content ? std::get_if<Pack>(&*content) : nullptr) {
            contents.append(PackFile{.pack = *pack, .codes = text});
        } else if (const auto *replay = content ? std::get_if<Replay>(&*content) : nullptr) {
            contents.append(*replay);
        } else {
            placeOfLoose = loose.pack.levels.isEmpty() ? contents.size() : placeOfLoose;
            loose.codes += text + u' ';
            if (content)
                loose.pack.levels.append(std::get<Level>(*content));
            else
                loose.badLevels.append({loose.size() + 1, {}, content.error()});
        }
    }
    if (loose.size() == 1 && loose.badLevels.isEmpty())
        contents.insert(placeOfLoose,
                        LevelFile{.level = loose.pack.levels.first(), .isImport = true});
    else if (loose.size() > 0)
        contents.insert(loose.pack.levels.isEmpty() ? contents.size() : placeOfLoose, loose);
    return contents;
}

/// Nothing if the JSON reader should have it, if only to say what is wrong with it.
std::optional<Read<Contents>> readOtherThanJson(const QString &text)
{
    const QChar first = firstJsonCharacter(text);
    if (first == u'{')
        return std::nullopt;

    const Read<QList<FoundCode>> codes = findShareCodes(text);
    if (!codes)
        return codes.error();
    if (std::ranges::any_of(*codes, [](const FoundCode &code) { return bool(code.content); }))
        return contentsOf(*codes);

    const TextLines lines(text);
    for (const Importer &importer :
         {nsnakeImporter, googleSnakeImporter, nibblesImporter, plainTextImporter}) {
        if (lines.lines().empty() || !importer.recognises(lines))
            continue;
        Read<Import> imported = importer.read(lines);
        if (!imported)
            return codes->isEmpty() ? imported.error() : codes->first().content.error();
        return Contents{LevelFile{
            .level = std::move(imported->level), .isImport = true, .notes = imported->notes}};
    }
    if (!codes->isEmpty())
        return codes->first().content.error();
    if (first.isNull() || first == u'[' || first == u'/' || first == u'"' || first == u'｛')
        return std::nullopt;
    return FileError{cause::unknownFormat};
}

Read<Contents> readCarried(const Read<QString> &code)
{
    const Read<QList<FoundCode>> codes = code ? findShareCodes(*code) : code.error();
    if (!codes || codes->isEmpty())
        return codes ? FileError{cause::codeCutOff} : codes.error();
    if (!codes->first().content)
        return codes->first().content.error();
    return contentsOf(codes->first(1));
}

/// Decodes and parses the bytes once, and hands them to the reader of their format.
Read<Contents> parse(const QByteArray &bytes, bool wantsALevel)
{
    if (const Carried carried = carriedIn(bytes); carried.carrier != Carrier::None)
        return readCarried(carried.code);
    const bool fitsALevel = bytes.size() <= maxLevelMiB * bytesPerMiB;
    Read<QString> text = decodeText(bytes);
    // Every replay or pack has such a key, so most files that are too large are refused unparsed.
    static const QRegularExpression levelKey("(?i)\"\\s*+levels?\\s*+\"");
    if (!fitsALevel && (wantsALevel || !text || !text->contains(levelKey)))
        return tooLarge(maxLevelMiB);
    if (!text)
        return text.error();
    blankCodeFence(*text);
    if (auto other = fitsALevel ? readOtherThanJson(*text) : std::nullopt)
        return std::move(*other);

    const Read<JsonTree> tree = parseJsonText(std::move(*text));
    if (!tree)
        return tree.error();
    const JsonValue root(*tree);
    if (looksLikePack(root)) {
        Read<PackFile> pack = packFromJson(root);
        if (pack)
            pack->hasComments = tree->hasComments;
        return widened(std::move(pack));
    }
    if (const bool isMatch = looksLikeMatch(root); isMatch || looksLikeReplay(root)) {
        if (wantsALevel)
            return FileError{cause::isReplay};
        return isMatch ? widened(matchFromJson(root)) : widened(replayFromJson(root));
    }
    Read<Level> level = fitsALevel ? levelFromJson(root) : tooLarge(maxLevelMiB);
    if (!level)
        return level.error();
    return Contents{LevelFile{std::move(*level), tree->hasComments, fingerprintOf(bytes)}};
}

Read<LevelOrReplay> firstOf(const Read<Contents> &contents)
{
    if (!contents)
        return contents.error();
    const Content &first = contents->first();
    if (const auto *replay = std::get_if<Replay>(&first))
        return LevelOrReplay(*replay);
    if (const auto *match = std::get_if<Match>(&first))
        return LevelOrReplay(*match);
    const auto *pack = std::get_if<PackFile>(&first);
    if (pack != nullptr && !pack->isLoose)
        return FileError{cause::isPack};
    LevelFile file = pack != nullptr
                         ? LevelFile{.level = pack->pack.levels.first(), .isImport = true}
                         : std::get<LevelFile>(first);
    if (pack != nullptr || contents->size() > 1)
        file.notes.append({ImportNote::Code::CodesDropped});
    return LevelOrReplay(file);
}

} // namespace

QByteArray fingerprintOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Read<Contents> parseContents(const QByteArray &bytes)
{
    return parse(bytes, false);
}

Read<Contents> loadContents(const LevelSource &source)
{
    if (source.member > 0)
        return widened(loadLevel(source));
    const Read<QByteArray> bytes = readSource(source, std::max(maxReplayMiB, maxPackMiB));
    return bytes ? parseContents(*bytes) : bytes.error();
}

Level levelIn(const Content &content)
{
    return std::visit(
        [](const auto &thing) {
            if constexpr (requires { thing.level; })
                return thing.level;
            else if constexpr (requires { thing.arenas; })
                return thing.arenas.first();
            else
                return thing.pack.levels.value(0);
        },
        content);
}

std::optional<LevelSource> partOf(const Content &content)
{
    const auto *replay = std::get_if<Replay>(&content);
    const Read<QString> code =
        shareCodeOf(replay != nullptr ? Shareable(*replay) : levelIn(content));
    return code ? std::optional(LevelSource::text(*code)) : std::nullopt;
}

Read<LevelFile> parseLevel(const QByteArray &bytes)
{
    Read<LevelOrReplay> file = firstOf(parse(bytes, true));
    if (!file)
        return file.error();
    if (auto *level = std::get_if<LevelFile>(&*file))
        return std::move(*level);
    return FileError{cause::isReplay};
}

Read<LevelFile> loadLevel(const LevelSource &source)
{
    return LevelReader().load(source);
}

Read<LevelOrReplay> loadLevelOrReplay(const LevelSource &source)
{
    return firstOf(loadContents(source));
}

Read<LevelFile> LevelReader::load(const LevelSource &source)
{
    if (source.member == 0) {
        const Read<QByteArray> bytes = readSource(source, maxLevelMiB);
        return bytes ? parseLevel(*bytes) : bytes.error();
    }
    if (const LevelSource whole = source.withMember(0); std::exchange(m_whole, whole) != whole)
        m_contents = loadContents(whole);
    if (pack() == nullptr)
        return m_contents ? FileError{cause::notAPack} : m_contents.error();
    const Read<Level> level = pack()->levelAt(source.member);
    return level ? Read<LevelFile>(LevelFile{.level = *level, .isImport = true}) : level.error();
}

const PackFile *LevelReader::pack() const
{
    if (!m_contents)
        return nullptr;
    const auto found = std::ranges::find_if(*m_contents, [](const Content &content) {
        return std::holds_alternative<PackFile>(content);
    });
    return found == m_contents->end() ? nullptr : &std::get<PackFile>(*found);
}

std::optional<FileError> savePack(const QString &path, const Pack &pack)
{
    return writeWithin(path, packToJson(pack).toUtf8(), maxPackMiB);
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
