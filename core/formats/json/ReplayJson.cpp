#include "core/formats/json/ReplayJson.h"

#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/json/LevelJson.h"

#include <limits>

namespace beansnake {

namespace {

constexpr auto replayFormat = "beansnake-replay";
constexpr int replayVersion = 1;
constexpr Range anyNumber{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

template <typename Pair>
QList<Pair> takePairs(JsonFields &fields, const QString &key, Range firstRange, Range secondRange)
{
    QList<Pair> pairs;
    const std::optional<JsonValue> list = fields.take(key);
    if (!list)
        return pairs;
    for (const JsonValue entry : fields.toList(*list, key)) {
        const QList<JsonValue> numbers = entry.children();
        if (entry.type() != JsonType::Array || numbers.size() != 2)
            fields.fail(entry,
                        {.code = cause::notAPair, .key = key, .found = entry.toJson().text()});
        if (fields.error())
            break;
        pairs.append(Pair{fields.toNumber(numbers[0], key, firstRange).value_or(0),
                          fields.toNumber(numbers[1], key, secondRange).value_or(0)});
    }
    return pairs;
}

} // namespace

bool looksLikeReplay(JsonValue object)
{
    JsonFields fields(object);
    if (const auto format = fields.take("format"))
        return fromKeyword<int>(format->text(), std::array{replayFormat}).has_value();
    return fields.take("level") && !fields.take("map");
}

Read<Replay> replayFromJson(JsonValue object)
{
    JsonFields fields(object);
    const int version = fields.takeHeader(replayFormat, newestLevelVersion);
    const std::optional<JsonValue> levelObject = fields.require("level");
    Replay replay;
    replay.player = fields.takeText("player", maxNameLength);
    replay.moves = fields.takeMoves("moves");
    replay.spawns = takeSpawns(fields);
    replay.speeds = takePairs<SpeedChange>(fields, "speeds", {0, anyNumber.max}, speedRange);
    if (fields.error())
        return *fields.error();

    Read<Level> level = levelFromJson(*levelObject, version);
    if (!level)
        return level.error();
    replay.level = std::move(*level);
    return replay;
}

Json replayToJson(const Replay &replay)
{
    Q_ASSERT(replay.lineup.isEmpty());
    using enum Json::Layout;
    Json::Members members{{"format", replayFormat},
                          {"version", replayVersion},
                          {"level", levelToJson(replay.level)},
                          {"moves", moveLetters(replay.moves)},
                          {"spawns", Json::cells(replay.spawns, Spaced)}};
    const auto pair = [](SpeedChange change) {
        return Json::list(std::array{change.afterSteps, change.speed}, {}, Spaced);
    };
    if (!replay.player.isEmpty())
        members.insert(2, {"player", replay.player});
    if (!replay.speeds.isEmpty())
        members.append({"speeds", Json::list(replay.speeds, pair, Spaced)});
    return Json::object(members, OneALine);
}

FileError toFileError(const BadSpawn &spawn)
{
    return {.code = spawn.cell ? cause::badSpawn : cause::spawnsRanOut,
            .cell = spawn.cell.value_or(Cell()),
            .number = spawn.number};
}

QList<Cell> takeSpawns(JsonFields &fields)
{
    return takePairs<Cell>(fields, "spawns", anyNumber, anyNumber);
}

} // namespace beansnake
