#include "core/formats/code/Packing.h"

#include "core/formats/code/FieldCoder.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/PackJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/io/SafeFile.h"

namespace beansnake {

namespace {

int limitMiBOf(const Shareable &thing)
{
    constexpr std::array limits{maxLevelMiB, maxPackMiB, maxReplayMiB};
    return limits[thing.index()];
}

bool code(FieldCoder fields, Shareable &thing)
{
    if (auto *level = std::get_if<Level>(&thing))
        return fields.level(*level);
    auto *pack = std::get_if<Pack>(&thing);
    return pack != nullptr ? fields.pack(*pack) : fields.replay(std::get<Replay>(thing));
}

void storeLaterTexts(Level &level)
{
    QList<UnknownKey> texts;
    for (const TextKey &key : laterTextKeys) {
        if (!(level.*key.member).isEmpty())
            texts.append({key.name, Json(level.*key.member).text()});
    }
    if (texts.isEmpty())
        return;
    for (UnknownKey &key : level.unknownKeys)
        key.name = freeNameFor(key, level);
    level.unknownKeys = texts + level.unknownKeys;
}

/// The files' readers are the one judge of what a thing may hold.
std::optional<Shareable> readBack(const Shareable &thing)
{
    const QByteArray json = toJson(thing).toUtf8();
    const Read<JsonTree> tree =
        json.size() <= limitMiBOf(thing) * bytesPerMiB ? parseJson(json) : FileError();
    if (!tree)
        return std::nullopt;
    const JsonValue root(*tree);
    if (std::holds_alternative<Level>(thing)) {
        if (const Read<Level> level = levelFromJson(root))
            return *level;
    } else if (std::holds_alternative<Pack>(thing)) {
        if (const Read<PackFile> file = packFromJson(root); file && file->badLevels.isEmpty())
            return file->pack;
    } else if (const Read<Replay> replay = replayFromJson(root)) {
        return *replay;
    }
    return std::nullopt;
}

} // namespace

Json toJson(const Shareable &thing)
{
    if (const auto *level = std::get_if<Level>(&thing))
        return levelToJson(*level);
    const auto *pack = std::get_if<Pack>(&thing);
    return pack != nullptr ? packToJson(*pack) : replayToJson(std::get<Replay>(thing));
}

int codeVersionOf(const Shareable &thing)
{
    if (const auto *level = std::get_if<Level>(&thing))
        return level->version();
    // Version 1 held only levels.
    int version = 2;
    const auto *pack = std::get_if<Pack>(&thing);
    for (const Level &level : pack != nullptr ? pack->levels : QList{std::get<Replay>(thing).level})
        version = std::max(version, level.version());
    return version;
}

std::optional<FileError> oversizeOf(const Shareable &thing)
{
    const int limit = limitMiBOf(thing);
    return toJson(thing).toUtf8().size() > limit * bytesPerMiB ? std::optional(tooLarge(limit))
                                                               : std::nullopt;
}

QByteArray packed(Shareable thing)
{
    if (auto *pack = std::get_if<Pack>(&thing))
        std::ranges::for_each(pack->levels, storeLaterTexts);
    else if (auto *replay = std::get_if<Replay>(&thing))
        storeLaterTexts(replay->level);
    else
        storeLaterTexts(std::get<Level>(thing));

    BitCoder coder;
    const int version = codeVersionOf(thing);
    if (version > 1)
        coder.number(static_cast<int>(thing.index()));
    qint64 room = std::numeric_limits<qint64>::max();
    code({coder, version, room}, thing);
    return coder.finish();
}

std::optional<Shareable> unpacked(const QByteArray &bytes, int version, qint64 &room)
{
    BitCoder coder(bytes);
    const QList<Shareable> kinds{Level(), Pack(), Replay()};
    const int kind = version > 1 ? coder.number(0) : 0;
    if (kind >= kinds.size())
        return std::nullopt;
    Shareable thing = kinds[kind];
    const qint64 allowed = std::min(room, limitMiBOf(thing) * bytesPerMiB);
    qint64 left = allowed;
    const bool makesSense = code({coder, version, left}, thing) && codeVersionOf(thing) == version;
    room -= allowed - std::max<qint64>(left, 0);
    return makesSense ? readBack(thing) : std::nullopt;
}

} // namespace beansnake
