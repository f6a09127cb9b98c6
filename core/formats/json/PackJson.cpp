#include "core/formats/json/PackJson.h"

#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/json/LevelJson.h"

namespace beansnake {

namespace {

constexpr auto packFormat = "beansnake-pack";
constexpr int packVersion = 1;

} // namespace

Read<Level> PackFile::levelAt(int number) const
{
    if (number < 1 || number > size())
        return FileError{.code = cause::noSuchMember, .range = {1, size()}, .number = number};
    const auto bad = std::ranges::lower_bound(badLevels, number, {}, &BadLevel::number);
    if (bad != badLevels.end() && bad->number == number)
        return bad->error;
    return pack.levels[number - 1 - (bad - badLevels.begin())];
}

bool looksLikePack(JsonValue object)
{
    JsonFields fields(object);
    if (const auto format = fields.take("format"))
        return fromKeyword<int>(format->text(), std::array{packFormat}).has_value();
    return fields.take("levels") && !fields.take("map") && !fields.take("level");
}

Read<PackFile> packFromJson(JsonValue object)
{
    JsonFields fields(object);
    const int version = fields.takeHeader(packFormat, newestLevelVersion);
    PackFile file{{takePackTexts(fields)}};
    const std::optional<JsonValue> list = fields.require("levels");
    const QList<JsonValue> entries = list ? fields.toList(*list, "levels") : QList<JsonValue>();
    if (list && !packSizeRange.contains(entries.size()))
        fields.fail(*list, {.code = cause::badCount,
                            .key = "levels",
                            .found = QString::number(entries.size()),
                            .range = packSizeRange});
    if (fields.error())
        return *fields.error();

    file.pack.unknownKeys = fields.untaken();
    for (const JsonValue entry : entries) {
        if (Read<Level> level = levelFromJson(entry, version)) {
            file.pack.levels.append(std::move(*level));
        } else {
            const std::optional<JsonValue> name = JsonFields(entry).peek("name");
            file.badLevels.append({file.size() + 1,
                                   name ? limited(name->text(), maxNameLength) : QString(),
                                   level.error()});
        }
    }
    return file;
}

Json packToJson(const Pack &pack)
{
    Json::Members members{{"format", packFormat}, {"version", packVersion}};
    members += packTextsToJson(pack);
    members.append({"levels", Json::list(pack.levels, levelToJson, Json::Layout::OneALine)});
    for (const UnknownKey &key : pack.unknownKeys)
        members.append({key.name, Json::verbatim(key.json)});
    return Json::object(members, Json::Layout::OneALine);
}

PackTexts takePackTexts(JsonFields &fields)
{
    return {fields.takeText("name", maxNameLength), fields.takeText("author", maxNameLength),
            fields.takeText("description", maxDescriptionLength)};
}

Json::Members packTextsToJson(const PackTexts &texts)
{
    return {{"name", texts.name}, {"author", texts.author}, {"description", texts.description}};
}

} // namespace beansnake
