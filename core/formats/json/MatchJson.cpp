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
/// The first with modes, names, a length and several arenas.
constexpr int partyVersion = 3;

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
    const Level &level = match.arenaOf(match.rounds.size());
    const QList<Cell> markers = level.map.cellsWhere(isStart);
    const int starts = static_cast<int>(markers.size());
    Replay replay{.level = level, .spawns = takeSpawns(fields), .rules = match.rules};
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

    // A snake whose moves have run out goes straight on, as it does when it repeats its last.
    const qsizetype steps = std::ranges::max(moves, {}, &Moves::size).size();
    replay.moves.resize(steps * snakes);
    for (int snake = 0; snake < snakes; ++snake) {
        Direction move = *startHeading(level.map.at(markers[replay.lineup[snake]]));
        for (qsizetype step = 0; step < steps; ++step) {
            move = moves[snake].value(step, move);
            replay.moves[step * snakes + snake] = move;
        }
    }

    Playback playback(replay);
    const Game game = playback.gameAfter(steps);
    if (const auto fault = playback.fault()) {
        FileError error = toFileError(*fault);
        error.place = object.place();
        return error;
    }
    return Match::Round::of(playback.upTo(game).replay(), game);
}

void readParty(JsonFields &fields, Match &match)
{
    match.rules.mode = fields.takeKeyword<Mode>("mode", modeKeywords).value_or(Mode::Survival);
    match.rules.hasPickups = fields.takeFlag("pickups") && rowOf(match.rules.mode).isParty;
    match.length = fields.takeNumber("length", matchLengthRange);
    const auto forEachPlayer = [&](const QString &key, const auto &read) {
        const int count = static_cast<int>(match.players.size());
        const auto entries =
            fields.peek(key) ? takeList(fields, key, {count, count}) : QList<JsonValue>();
        for (qsizetype index = 0; index < entries.size(); ++index)
            read(match.players[index], entries[index]);
    };
    forEachPlayer("names", [&](Player &player, JsonValue entry) {
        player.name = limited(fields.toText(entry, "names"), maxNameLength);
    });
    forEachPlayer("looks", [&](Player &player, JsonValue entry) {
        player.look = fields.toNumber(entry, "looks", {0, lookCount - 1});
    });
}

Json::Members partyMembers(const Match &match)
{
    using enum Json::Layout;
    Json::Members members;
    if (match.rules.mode != Mode::Survival)
        members = {{"mode", rowOf(match.rules.mode).keyword}, {"pickups", match.rules.hasPickups}};
    if (match.length)
        members.append({"length", *match.length});
    if (!std::ranges::all_of(match.players, &QString::isEmpty, &Player::name))
        members.append({"names", Json::list(match.players, &Player::name, Spaced)});
    if (std::ranges::all_of(match.players,
                            [](const Player &player) { return player.look.has_value(); }))
        members.append({"looks", Json::list(
                                     match.players,
                                     [](const Player &player) { return *player.look; }, Spaced)});
    if (match.arenas.size() > 1)
        members.append({"moreLevels", Json::list(match.arenas.mid(1), levelToJson, OneALine)});
    return members;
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
    const int version = fields.takeHeader(matchFormat, partyVersion);
    Match match;
    for (const JsonValue entry : takeList(fields, "players", playerCountRange))
        match.players.append(
            allControls[fields.toKeyword<int>(entry, "players", controlKeywords).value_or(0)]);
    QList<JsonValue> levels;
    if (version >= partyVersion) {
        readParty(fields, match);
        if (fields.peek("moreLevels"))
            levels = takeList(fields, "moreLevels", {0, mostRounds});
    }
    const QList<JsonValue> rounds =
        takeList(fields, "rounds", {1, match.length.value_or(mostRounds)});
    const std::optional<JsonValue> firstLevel = fields.require("level");
    if (fields.error())
        return *fields.error();

    levels.prepend(*firstLevel);
    for (const JsonValue entry : std::as_const(levels)) {
        const Read<Level> level = levelFromJson(entry, version);
        if (!level)
            return level.error();
        if (hasPieces(level->map))
            return FileError{cause::piecesInVersus, entry.place()};
        if (level->map.cellsWhere(isStart).size() < match.players.size())
            return FileError{cause::tooFewStarts, entry.place()};
        match.arenas.append(*level);
    }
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
    const Json::Members party = partyMembers(match);
    const auto control = [](const Player &player) { return keyword(player.control); };
    const Json::Members first{{"format", matchFormat},
                              {"version", party.isEmpty() ? 1 : partyVersion},
                              {"level", levelToJson(match.arenas.first())},
                              {"players", Json::list(match.players, control, Spaced)}};
    return Json::object(
        first + party + Json::Members{{"rounds", Json::list(match.rounds, roundToJson, OneALine)}},
        OneALine);
}

} // namespace beansnake
