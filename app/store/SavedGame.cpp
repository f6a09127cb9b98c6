#include "app/store/SavedGame.h"

#include "core/check/LevelCheck.h"
#include "core/formats/json/ContentCauses.h"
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

Read<SavedGame> attemptFromJson(JsonValue object)
{
    JsonFields fields(object);
    fields.takeHeader(formatName, formatVersion);
    SavedGame game{
        .source = LevelSource::fromStored(fields.takeText("source", LevelSource::longestStored)),
        .speed = fields.takeNumber("speed", speedRange).value_or(0),
        .playTimeMs = fields.takeNumber("playTimeMs", {0, mostMs}).value_or(0),
        .isAssisted = fields.takeFlag("assisted"),
        .isGentle = fields.takeFlag("gentle"),
        .filedAs = fields.takeText("filedAs", maxNameLength)};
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
        const bool isOwnBest = fields.peek("ownBest").has_value();
        if (const auto run =
                rivalIn(fields.take(isOwnBest ? "ownBest" : "challenge"), replay->level))
            game.race = Race{*run, isOwnBest};
        const GameState state = game.playback.gameAfter(replay->steps()).state();
        const bool isStuck = state == GameState::Crashed && replay->level.isPuzzle();
        if ((state == GameState::Playing || isStuck) && !game.playback.fault())
            return game;
    }
    return FileError{cause::unknownFormat};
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
    if (game.race) {
        Replay rival = game.race->run.replay();
        rival.level.unknownKeys.clear();
        members.append({game.race->isOwnBest ? "ownBest" : "challenge", replayToJson(rival)});
    }
    if (!game.filedAs.isEmpty())
        members.append({"filedAs", game.filedAs});
    if (!game.earlier.empty())
        members.append(
            {"earlier", Json::list(game.earlier, savedGameToJson, Json::Layout::OneALine)});
    return Json::object(members, Json::Layout::OneALine);
}

Read<SavedGame> parseSavedGame(const QByteArray &bytes)
{
    const Read<JsonTree> tree = parseJson(bytes);
    if (!tree)
        return tree.error();
    const JsonValue object(*tree);
    Read<SavedGame> game = attemptFromJson(object);
    const std::optional<JsonValue> earlier = JsonFields(object).take("earlier");
    for (const JsonValue value : game &&earlier ? earlier->children() : QList<JsonValue>()) {
        if (const Read<SavedGame> attempt = attemptFromJson(value))
            game->earlier.push_back(*attempt);
    }
    return game;
}

} // namespace beansnake
