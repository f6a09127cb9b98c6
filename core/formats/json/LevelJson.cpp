#include "core/formats/json/LevelJson.h"

#include "core/formats/json/JsonFields.h"
#include "core/formats/text/MapText.h"

namespace beansnake {

namespace {

constexpr auto formatName = "beansnake-level";

struct TextKey
{
    const char *name;
    QString Level::*member;
    int maxLength;
};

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
        fields.fail(blank.error().code == FileError::Code::BadWidth ? rows.first() : value,
                    blank.error());
        return {};
    }
    Map &map = *blank;
    for (int y = 0; y < map.height() && !fields.error(); ++y) {
        if (const auto error = readMapRow(fields.toText(rows[y], "map"), y, map))
            fields.fail(rows[y], *error);
    }
    return map;
}

/// Another program's "version" or "name" means something else, and is not worth an error.
bool isForeign(JsonValue object)
{
    JsonFields fields(object);
    if (fields.error() || fields.has("map")
        || fields.takeKeyword<int>("format", std::array{formatName}))
        return false;
    for (const char *key : {"version", "goal", "edges", "solution"})
        fields.take(key);
    for (const TextKey &key : textKeys)
        fields.take(key.name);
    for (const NumberKey &key : numberKeys)
        fields.take(key.name);
    return fields.error() || fields.hasUntaken();
}

} // namespace

Read<Level> levelFromJson(JsonValue object)
{
    if (isForeign(object))
        return FileError{FileError::Code::ForeignJson};

    JsonFields fields(object);
    fields.takeHeader(formatName, newestLevelVersion);

    Level level;
    for (const TextKey &key : textKeys)
        level.*key.member = fields.takeText(key.name, key.maxLength);
    if (const auto map = fields.require("map"))
        level.map = readMap(fields, *map);

    level.goal = fields.takeKeyword<Goal>("goal", goalKeywords).value_or(impliedGoal(level.map));
    level.edges = fields.takeKeyword<Edges>("edges", edgesKeywords).value_or(level.edges);
    for (const NumberKey &key : numberKeys)
        level.*key.member = fields.takeNumber(key.name, key.range).value_or(level.*key.member);
    level.solution = fields.takeMoves("solution");

    if (fields.error())
        return *fields.error();
    level.unknownKeys = fields.untaken();
    return level;
}

Json levelToJson(const Level &level)
{
    Json::Members members{{"format", formatName}, {"version", level.version()}};
    for (const TextKey &key : textKeys) {
        if (!(level.*key.member).isEmpty())
            members.append({key.name, level.*key.member});
    }
    members.append({"goal", keyword(level.goal)});
    members.append({"edges", keyword(level.edges)});
    for (const NumberKey &key : numberKeys)
        members.append({key.name, level.*key.member});
    members.append({"map", Json::list(mapRows(level.map), {}, Json::Layout::OneALine)});
    if (!level.solution.isEmpty())
        members.append({"solution", moveLetters(level.solution)});
    for (const UnknownKey &key : level.unknownKeys)
        members.append({key.name, Json::verbatim(key.json)});
    return Json::object(members, Json::Layout::OneALine);
}

} // namespace beansnake
