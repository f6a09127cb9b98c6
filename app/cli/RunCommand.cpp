#include "app/cli/RunCommand.h"

#include "app/cli/MatchCommand.h"
#include "app/cli/Report.h"
#include "core/check/PieceText.h"
#include "core/formats/LevelFile.h"
#include "core/formats/json/ReplayJson.h"
#include "core/game/Recorder.h"

namespace beansnake {

namespace {

Replay recordMoves(const Level &level, const Moves &moves, std::uint64_t seed)
{
    RandomBeans beans(seed);
    Game game(level, beans);
    Recorder recorder(game);
    for (const Direction move : moves)
        recorder.record(game, game.step(move, beans));
    return recorder.replay();
}

Json inReadingOrder(QList<Cell> cells)
{
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y(), cell.x()); });
    return Json::cells(cells);
}

QString causeOfCrash(const Game &game)
{
    constexpr std::array causes{"", "edge", "wall", "self"};
    const Snake &snake = game.player();
    return snake.crashCause == Obstacle::Piece ? PieceText::keyword(game.pieceAt(snake.crashCell))
                                               : causes[static_cast<int>(snake.crashCause)];
}

Json::Members gameToJson(const Game &game)
{
    const Snake &snake = game.player();
    Json::Members members{{"beans", inReadingOrder(game.beans().cells())},
                          {"boxes", inReadingOrder(game.pieces().boxes().values())},
                          {"eaten", snake.eaten},
                          {"gold", game.gold() ? Json::list(
                                       std::array{game.gold()->cell.x(), game.gold()->cell.y()}, {})
                                               : Json()},
                          {"keys", inReadingOrder(game.pieces().keys().values())},
                          {"moves", game.moves()},
                          {"score", snake.score()},
                          {"snake", Json::cells(snake.cells())},
                          {"speed", game.speed()},
                          {"state", keyword(game.state())},
                          {"timeMs", game.timeMs()},
                          {"walls", Json::cells(game.grownWalls())}};
    if (game.state() == GameState::Crashed)
        members.insert(1, {"cause", causeOfCrash(game)});
    return members;
}

} // namespace

ExitStatus RunCommand::execute(const Invocation &invocation)
{
    const QString &file = invocation.files.first();
    const Read<LevelOrReplay> loaded = loadLevelOrReplay(LevelSource::named(file));
    if (!loaded)
        return reportFileError(file, loaded.error());
    const Replay *stored = std::get_if<Replay>(&*loaded);
    if (invocation.moves && !std::holds_alternative<LevelFile>(*loaded)) {
        console::printError(
            tr("%1: A replay has its own moves, so --moves cannot be used.").arg(file));
        return ExitStatus::BadCall;
    }
    if (const auto *match = std::get_if<Match>(&*loaded))
        return runMatch(*match, invocation);
    if (!stored && !acceptImport(invocation, std::get<LevelFile>(*loaded)))
        return ExitStatus::BadCall;
    const Level &level = stored ? stored->level : std::get<LevelFile>(*loaded).level;
    if (reportLevelErrors(file, level))
        return ExitStatus::LevelError;

    const Replay replay = stored ? *stored
                                 : recordMoves(level, invocation.moves.value_or(Moves()),
                                               invocation.seed.value_or(0));
    const auto game = playReplay(replay);
    if (!game)
        return reportFileError(file, toFileError(game.error()));
    if (invocation.output) {
        if (const auto error = saveReplay(*invocation.output, replay))
            return reportFileError(*invocation.output, *error);
    }

    if (invocation.json)
        console::printJson(gameToJson(*game));
    else
        printForPeople(*game);
    return ExitStatus::Fine;
}

ExitStatus RunCommand::runMatch(const Match &match, const Invocation &invocation)
{
    if (std::ranges::any_of(match.arenas,
                            std::bind_front(reportLevelErrors, invocation.files.first())))
        return ExitStatus::LevelError;
    if (const auto error = invocation.output ? saveMatch(*invocation.output, match) : std::nullopt)
        return reportFileError(*invocation.output, *error);

    const auto winner = [](std::optional<int> snake) { return snake ? Json(*snake) : Json(); };
    const auto toJson = [winner](const Match::Round &round) {
        return Json::object({{"steps", round.replay.steps()}, {"winner", winner(round.winner)}});
    };
    if (invocation.json) {
        console::printJson(
            {{"rounds", Json::list(match.rounds, toJson)},
             {"state", keyword(match.isOver() ? GameState::Won : GameState::Playing)},
             {"winner", winner(match.winner())}});
        return ExitStatus::Fine;
    }
    MatchCommand::printTotals(match);
    return ExitStatus::Fine;
}

void RunCommand::printForPeople(const Game &game)
{
    const Snake &snake = game.player();
    console::printLine(outcomeOf(game));
    console::printLine(tr("Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5")
                           .arg(game.moves())
                           .arg(snake.eaten)
                           .arg(snake.score())
                           .arg(game.timeMs())
                           .arg(game.speed()));
    console::printLine(tr("Length: %1, head at [%2, %3]")
                           .arg(snake.length())
                           .arg(snake.head().x())
                           .arg(snake.head().y()));
}

} // namespace beansnake
