#include "app/store/SavedGame.h"

#include "core/check/LevelCheck.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/json/JsonParser.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/ReplayJson.h"

#include <limits>

namespace beansnake {

namespace {

constexpr auto formatName = "beansnake-saved-game";
constexpr int formatVersion = 1;
constexpr int mostMs = std::numeric_limits<int>::max();

/// The game can go on without one that makes no sense.
std::optional<Run> rivalIn(const std::optional<JsonValue> &object, const Rules &played)
{
    const Read<Replay> replay = object ? replayFromJson(*object) : FileError();
    if (!replay || replay->level.rules() != played)
        return std::nullopt;
    const Expected<Run, BadSpawn> run = Run::of(*replay);
    return run ? std::optional(*run) : std::nullopt;
}

} // namespace

Json savedGameToJson(const SavedGame &game)
{
    Level designed = game.designed;
    designed.unknownKeys.clear();
    Json::Members members{{"format", formatName},
                          {"version", formatVersion},
                          {"speed", game.speed},
                          {"playTimeMs", std::min<qint64>(game.playTimeMs, mostMs)},
                          {"assisted", game.isAssisted},
                          {"gentle", game.isGentle},
                          {"source", game.source.stored()},
                          {"designed", levelToJson(designed)},
                          {"replay", replayToJson(game.playback.replay())}};
    if (game.rival)
        members.append(
            {game.isRivalOwnBest ? "ownBest" : "challenge", replayToJson(game.rival->replay())});
    return Json::object(members, Json::Layout::OneALine);
}

Read<SavedGame> parseSavedGame(const QByteArray &bytes)
{
    const Read<JsonTree> tree = parseJson(bytes);
    if (!tree)
        return tree.error();
    const JsonValue object(*tree);
    JsonFields fields(object);
    fields.takeHeader(formatName, formatVersion);
    SavedGame game{
        .source = LevelSource::fromStored(fields.takeText("source", LevelSource::longestStored)),
        .speed = fields.takeNumber("speed", speedRange).value_or(0),
        .playTimeMs = fields.takeNumber("playTimeMs", {0, mostMs}).value_or(0),
        .isAssisted = fields.take("assisted").value_or(object).text() == "true",
        .isGentle = fields.take("gentle").value_or(object).text() == "true"};
    const std::optional<JsonValue> levelObject = fields.require("designed");
    const std::optional<JsonValue> replayObject = fields.require("replay");
    if (fields.error())
        return *fields.error();
    const Read<Level> level = levelFromJson(*levelObject);
    const Read<Replay> replay = level ? replayFromJson(*replayObject) : level.error();
    if (!replay)
        return replay.error();
    if (findErrors(*level).isEmpty() && findErrors(replay->level).isEmpty()) {
        game.designed = *level;
        game.playback = Playback(*replay);
        game.isRivalOwnBest = fields.peek("ownBest").has_value();
        game.rival =
            rivalIn(fields.take(game.isRivalOwnBest ? "ownBest" : "challenge"), replay->level);
        if (game.playback.gameAfter(replay->steps()).state() == GameState::Playing
            && !game.playback.fault())
            return game;
    }
    return FileError{FileError::Code::UnknownFormat};
}

} // namespace beansnake
