#include "app/store/SavedGame.h"

#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/io/SafeFile.h"

#include <QFile>

#include <limits>

namespace beansnake {

namespace {

constexpr auto formatName = "beansnake-saved-game";
constexpr int formatVersion = 1;
constexpr int mostMs = std::numeric_limits<int>::max();

std::optional<SavedGame> gameFrom(JsonValue object)
{
    JsonFields fields(object);
    fields.takeHeader(formatName, formatVersion);
    SavedGame game{.source = fields.takeText("source", longestSource),
                   .speed = fields.takeNumber("speed", speedRange).value_or(0),
                   .playTimeMs = fields.takeNumber("playTimeMs", {0, mostMs}).value_or(0),
                   .isAssisted = fields.take("assisted").value_or(object).text() == "true"};
    const std::optional<JsonValue> levelObject = fields.require("designed");
    const std::optional<JsonValue> replayObject = fields.require("replay");
    if (fields.error())
        return std::nullopt;
    const Read<Level> level = levelFromJson(*levelObject);
    const Read<Replay> replay = replayFromJson(*replayObject);
    if (!level || !replay || !findErrors(*level).isEmpty() || !findErrors(replay->level).isEmpty())
        return std::nullopt;
    const auto played = playReplay(*replay);
    if (!played || played->state() != GameState::Playing)
        return std::nullopt;
    game.designed = *level;
    game.replay = *replay;
    return game;
}

} // namespace

void keepGame(DataFolder &folder, const SavedGame &game)
{
    folder.write([game, path = keptGamePath(folder)] {
        Level designed = game.designed;
        designed.unknownKeys.clear();
        const Json json = Json::object({{"format", formatName},
                                        {"version", formatVersion},
                                        {"speed", game.speed},
                                        {"playTimeMs", std::min<qint64>(game.playTimeMs, mostMs)},
                                        {"assisted", game.isAssisted},
                                        {"source", game.source},
                                        {"designed", levelToJson(designed)},
                                        {"replay", replayToJson(game.replay)}},
                                       Json::Layout::OneALine);
        return !writeFile(path, json.toUtf8());
    });
}

void forgetKeptGame(DataFolder &folder)
{
    folder.write(
        [path = keptGamePath(folder)] { return QFile::remove(path) || !QFile::exists(path); });
}

QString keptGamePath(const DataFolder &folder)
{
    return folder.pathOf("saved-game.json");
}

std::optional<SavedGame> parseKeptGame(const QByteArray &bytes)
{
    const Read<JsonTree> tree = parseJson(bytes);
    return tree ? gameFrom(JsonValue(*tree)) : std::nullopt;
}

std::optional<SavedGame> readKeptGame(const QString &path)
{
    const Read<QByteArray> bytes = readFile(path, maxReplayMiB + maxLevelMiB);
    if (!bytes)
        return std::nullopt;
    std::optional<SavedGame> game = parseKeptGame(*bytes);
    if (!game)
        setAside(path);
    return game;
}

} // namespace beansnake
