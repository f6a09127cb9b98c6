#include "core/formats/json/MatchJson.h"

#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/JsonFields.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/game/Playback.h"

namespace beansnake {

namespace {

constexpr auto matchFormat = "beansnake-match";
constexpr int matchVersion = 1;

QList<JsonValue> takeList(JsonFields &fields, const QString &key, Range count)
{
    const std::optional<JsonValue> value = fields.require(key);
    QList<JsonValue> entries = value ? fields.toList(*value, key) : QList<JsonValue>();
    if (value && !count.contains(entries.size()))
        fields.fail(*value, {.code = cause::badCount,
                             .key = key,
                             .found = QString::number(entries.size()),
                             .range = count});
    return fields.error() ? QList<JsonValue>() : entries;
}

Read<Match::Round> readRound(JsonValue object, const Match &match)
{
    JsonFields fields(object);
    const int snakes = static_cast<int>(match.players.size());
    const QList<Cell> markers = match.level.map.cellsWhere(isStart);
    const int starts = static_cast<int>(markers.size());
    Replay replay{.level = match.level, .spawns = takeSpawns(fields)};
    for (const JsonValue entry : takeList(fields, "starts", {snakes, snakes})) {
        const int marker = fields.toNumber(entry, "starts", {0, starts - 1}).value_or(0);
        if (replay.lineup.contains(marker))
            fields.fail(entry,
                        {.code = cause::repeatedEntry, .key = "starts", .found = entry.text()});
        replay.lineup.append(marker);
    }
    QList<Moves> moves;
    for (const JsonValue entry : takeList(fields, "moves", {snakes, snakes}))
        moves.append(fields.toMoves(entry, "moves").mid(0, longestRound));
    if (fields.error())
        return *fields.error();

    // A snake whose moves have run out goes straight on.
    const qsizetype steps = std::ranges::max(moves, {}, &Moves::size).size();

    replay.moves.resize(steps * snakes);
    for (int snake = 0; snake < snakes; ++snake) {
        Direction heading = *startHeading(match.level.map.at(markers[replay.lineup[snake]]));
        for (qsizetype step = 0; step < steps; ++step) {
            if (const Direction move = moves[snake].value(step, heading); move != opposite(heading))
                heading = move;
            replay.moves[step * snakes + snake] = heading;
        }
    }

    Playback playback(replay);
    const Game game = playback.gameAfter(steps);
    if (const auto fault = playback.fault()) {
        FileError error = toFileError(*fault);
        error.place = object.place();
        return error;
    }
    return Match::Round{playback.upTo(game).replay(), game.winner()};
}

Json roundToJson(const Match::Round &round)
{
    using enum Json::Layout;
    const Replay &replay = round.replay;
    QList<Moves> moves(replay.snakeCount());
    for (qsizetype index = 0; index < replay.moves.size(); ++index)
        moves[index % moves.size()].append(replay.moves[index]);
    return Json::object({{"starts", Json::list(replay.lineup, {}, Spaced)},
                         {"moves", Json::list(moves, moveLetters, Spaced)},
                         {"spawns", Json::cells(replay.spawns, Spaced)}},
                        Spaced);
}

} // namespace

bool looksLikeMatch(JsonValue object)
{
    const std::optional<JsonValue> format = JsonFields(object).take("format");
    return format && fromKeyword<int>(format->text(), std::array{matchFormat});
}

Read<Match> matchFromJson(JsonValue object)
{
    JsonFields fields(object);
    fields.takeHeader(matchFormat, matchVersion);
    Match match;
    for (const JsonValue entry : takeList(fields, "players", playerCountRange))
        match.players.append(
            allPlayers[fields.toKeyword<int>(entry, "players", playerKeywords).value_or(0)]);
    const QList<JsonValue> rounds = takeList(fields, "rounds", {1, mostRounds});
    const std::optional<JsonValue> levelObject = fields.require("level");
    if (fields.error())
        return *fields.error();

    const Read<Level> level = levelFromJson(*levelObject);
    if (!level)
        return level.error();
    match.level = *level;
    if (hasPieces(level->map))
        return FileError{cause::piecesInVersus, levelObject->place()};
    if (level->map.cellsWhere(isStart).size() < match.players.size())
        return FileError{cause::tooFewStarts, levelObject->place()};
    for (qsizetype index = 0; index < rounds.size() && !match.isOver(); ++index) {
        const Read<Match::Round> round = readRound(rounds[index], match);
        if (!round)
            return round.error();
        match.rounds.append(*round);
    }
    return match;
}

Json matchToJson(const Match &match)
{
    using enum Json::Layout;
    return Json::object({{"format", matchFormat},
                         {"version", matchVersion},
                         {"level", levelToJson(match.level)},
                         {"players", Json::list(match.players, qOverload<Player>(keyword), Spaced)},
                         {"rounds", Json::list(match.rounds, roundToJson, OneALine)}},
                        OneALine);
}

} // namespace beansnake
