#include "core/formats/json/ReplayJson.h"

#include "core/formats/json/JsonFields.h"
#include "core/formats/json/LevelJson.h"

#include <limits>

namespace beansnake {

namespace {

constexpr auto formatName = "beansnake-replay";
constexpr int formatVersion = 1;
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
                        {.code = FileError::Code::NotAPair, .key = key, .found = entry.toJson()});
        if (fields.error())
            break;
        pairs.append(Pair{fields.toNumber(numbers[0], key, firstRange).value_or(0),
                          fields.toNumber(numbers[1], key, secondRange).value_or(0)});
    }
    return pairs;
}

QByteArray pairJson(int first, int second)
{
    return '[' + QByteArray::number(first) + ", " + QByteArray::number(second) + ']';
}

} // namespace

bool looksLikeReplay(JsonValue object)
{
    JsonFields fields(object);
    if (const auto format = fields.take("format"))
        return fromKeyword<int>(format->text(), std::array{formatName}).has_value();
    return fields.take("level") && !fields.take("map");
}

Read<Replay> replayFromJson(JsonValue object)
{
    JsonFields fields(object);
    fields.takeHeader(formatName, formatVersion);
    const std::optional<JsonValue> levelObject = fields.require("level");
    Replay replay;
    replay.moves = fields.takeMoves("moves");
    replay.spawns = takeSpawns(fields);
    replay.speeds = takePairs<SpeedChange>(fields, "speeds", {0, anyNumber.max}, speedRange);
    if (fields.error())
        return *fields.error();

    Read<Level> level = levelFromJson(*levelObject);
    if (!level)
        return level.error();
    replay.level = std::move(*level);
    return replay;
}

QByteArray replayToJson(const Replay &replay)
{
    Q_ASSERT(replay.lineup.isEmpty());
    QByteArrayList speeds;
    for (const SpeedChange change : replay.speeds)
        speeds.append(pairJson(change.afterSteps, change.speed));
    QByteArrayList members{R"("moves": ")" + moveLetters(replay.moves).toLatin1() + '"',
                           R"("spawns": )" + spawnsToJson(replay.spawns)};
    if (!speeds.isEmpty())
        members.append(R"("speeds": [)" + speeds.join(", ") + ']');
    return recordingToJson(formatName, formatVersion, replay.level, members);
}

FileError toFileError(const BadSpawn &spawn)
{
    return {.code = spawn.cell ? FileError::Code::BadSpawn : FileError::Code::SpawnsRanOut,
            .cell = spawn.cell.value_or(Cell()),
            .number = spawn.number};
}

QList<Cell> takeSpawns(JsonFields &fields)
{
    return takePairs<Cell>(fields, "spawns", anyNumber, anyNumber);
}

QByteArray spawnsToJson(const QList<Cell> &spawns)
{
    QByteArrayList pairs;
    for (const Cell cell : spawns)
        pairs.append(pairJson(cell.x(), cell.y()));
    return '[' + pairs.join(", ") + ']';
}

QByteArray recordingToJson(const char *format, int version, const Level &level,
                           const QByteArrayList &members)
{
    const QByteArrayList head{
        R"("format": ")" + QByteArray(format) + '"',
        R"("version": )" + QByteArray::number(version),
        R"("level": )" + levelToJson(level).trimmed().replace("\n", "\n    "),
    };
    return "{\n    " + (head + members).join(",\n    ") + "\n}\n";
}

} // namespace beansnake
