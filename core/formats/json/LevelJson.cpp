#include "core/formats/json/LevelJson.h"

#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/text/MapText.h"
#include "core/formats/text/TextCauses.h"

namespace beansnake {

namespace {

constexpr auto levelFormat = "beansnake-level";
constexpr auto twistsKey = "twists";
constexpr int twistsVersion = 3;

constexpr std::array textKeys{
    TextKey{"name", &Level::name, maxNameLength},
    TextKey{"author", &Level::author, maxNameLength},
    TextKey{"description", &Level::description, maxDescriptionLength},
};

Map readMap(JsonFields &fields, JsonValue value)
{
    const QList<JsonValue> rows = fields.toList(value, "map");
    const qsizetype width =
        sideRange.contains(rows.size()) ? fields.toText(rows.first(), "map").toUcs4().size() : 0;
    Read<Map> blank = blankMap(width, rows.size(), {});
    if (!blank) {
        fields.fail(blank.error().code == cause::badWidth ? rows.first() : value, blank.error());
        return {};
    }
    Map &map = *blank;
    for (int y = 0; y < map.height() && !fields.error(); ++y) {
        if (const auto error = readMapRow(fields.toText(rows[y], "map"), y, map))
            fields.fail(rows[y], *error);
    }
    return map;
}

/// Those that have no key of their own.
QStringList listedTwists(const auto &isWanted)
{
    QStringList names;
    for (const TwistRow &row : twistTable) {
        if (row.key == nullptr && isWanted(row))
            names.append(row.name);
    }
    return names;
}

Twists withListedTwists(Twists twists, JsonFields &fields)
{
    const std::optional<JsonValue> list = fields.take(twistsKey);
    for (const JsonValue entry : list ? fields.toList(*list, twistsKey) : QList<JsonValue>()) {
        const auto row = std::ranges::find_if(twistTable, [entry](const TwistRow &other) {
            return other.key == nullptr && fromKeyword<int>(entry.text(), std::array{other.name});
        });
        if (row == twistTable.end())
            fields.failKeyword(entry, twistsKey,
                               listedTwists([](const TwistRow &) { return true; }));
        else if (std::exchange(twists[row->twist], row->usualAmount) > 0)
            fields.fail(
                entry,
                {.code = cause::repeatedEntry, .key = twistsKey, .found = entry.toJson().text()});
        if (fields.error())
            break;
    }
    return twists;
}

/// Another program's "version" or "name" means something else, and is not worth an error.
bool isForeign(JsonValue object)
{
    JsonFields fields(object);
    if (fields.error() || fields.peek("map")
        || fields.takeKeyword<int>("format", std::array{levelFormat}))
        return false;
    for (const char *key : {"version", "goal", "edges", "solution", "scenery", twistsKey})
        fields.take(key);
    for (const TextKey &key : textKeys)
        fields.take(key.name);
    for (const NumberKey &key : numberKeys)
        fields.take(key.name);
    return fields.error() || fields.hasUntaken();
}

} // namespace

Read<Level> levelFromJson(JsonValue object, int fileVersion)
{
    if (isForeign(object))
        return FileError{cause::foreignJson};

    JsonFields fields(object);
    const int version = std::max(fields.takeHeader(levelFormat, newestLevelVersion), fileVersion);

    Level level;
    for (const TextKey &key : textKeys)
        level.*key.member = fields.takeText(key.name, key.maxLength);
    if (const auto map = fields.require("map"))
        level.map = readMap(fields, *map);

    level.goal = fields.takeKeyword<Goal>("goal", goalKeywords).value_or(impliedGoal(level.map));
    level.edges = fields.takeKeyword<Edges>("edges", edgesKeywords).value_or(level.edges);
    // What an older file holds under a later key's name was an unknown key, and stays one.
    for (const NumberKey &key : numberKeys) {
        if (key.version <= version || fields.hasNumber(key.name, key.range))
            key.in(level) = fields.takeNumber(key.name, key.range).value_or(key.in(level));
    }
    JsonFields trial = fields;
    if (const Twists twists = withListedTwists(level.twists, trial);
        version >= twistsVersion || !trial.error()) {
        level.twists = twists;
        fields = trial;
    }
    for (const TextKey &key : laterTextKeys) {
        const std::optional<JsonValue> value = fields.peek(key.name);
        if (value && value->type() == JsonType::String
            && limited(value->text(), key.maxLength) == value->text())
            level.*key.member = fields.take(key.name)->text();
    }
    level.solution = fields.takeMoves("solution");

    if (fields.error())
        return *fields.error();
    level.unknownKeys = fields.untaken();
    return level;
}

QString freeNameFor(const UnknownKey &unknown, const Level &level)
{
    const auto isNamed = [](const QString &name, const QString &other) {
        return name.trimmed().compare(other.trimmed(), Qt::CaseInsensitive) == 0;
    };
    const bool isNumberKey = std::ranges::any_of(numberKeys, [&](const NumberKey &key) {
        return key.version > 1 && isNamed(unknown.name, key.name);
    });
    const bool isTextInUse = std::ranges::any_of(laterTextKeys, [&](const TextKey &key) {
        return !(level.*key.member).isEmpty() && isNamed(unknown.name, key.name);
    });
    const bool isTaken = isNumberKey                        ? level.version() > 1
                         : isNamed(unknown.name, twistsKey) ? level.version() >= twistsVersion
                                                            : isTextInUse;
    if (!isTaken)
        return unknown.name;
    QString name = unknown.name.trimmed();
    while (std::ranges::any_of(level.unknownKeys,
                               [&](const UnknownKey &key) { return isNamed(key.name, name); }))
        name.prepend("x-");
    return name;
}

Json levelToJson(const Level &level)
{
    Json::Members members{{"format", levelFormat}, {"version", level.version()}};
    for (const TextKey &key : textKeys) {
        if (!(level.*key.member).isEmpty())
            members.append({key.name, level.*key.member});
    }
    members.append({"goal", keyword(level.goal)});
    members.append({"edges", keyword(level.edges)});
    for (const NumberKey &key : numberKeys) {
        if (key.version == 1 || key.in(level) > 0)
            members.append({key.name, key.in(level)});
    }
    if (const QStringList twists =
            listedTwists([&](const TwistRow &row) { return level.twists[row.twist] > 0; });
        !twists.isEmpty())
        members.append({twistsKey, Json::list(twists, {}, Json::Layout::Spaced)});
    for (const TextKey &key : laterTextKeys) {
        if (!(level.*key.member).isEmpty())
            members.append({key.name, level.*key.member});
    }
    members.append({"map", Json::list(mapRows(level.map), {}, Json::Layout::OneALine)});
    if (!level.solution.isEmpty())
        members.append({"solution", moveLetters(level.solution)});
    for (const UnknownKey &key : level.unknownKeys)
        members.append({freeNameFor(key, level), Json::verbatim(key.json)});
    return Json::object(members, Json::Layout::OneALine);
}

} // namespace beansnake
