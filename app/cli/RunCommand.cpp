#include "app/cli/RunCommand.h"

#include "app/cli/Report.h"
#include "core/formats/LevelFile.h"
#include "core/formats/ReplayJson.h"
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

QJsonObject gameToJson(const Game &game)
{
    constexpr std::array causes{"", "edge", "wall", "self"};
    const Snake &snake = game.player();
    QList<Cell> beans = game.beans().cells();
    std::ranges::sort(beans, {}, [](Cell cell) { return std::pair(cell.y(), cell.x()); });

    QJsonObject object{{"state", keyword(game.state())},
                       {"moves", game.moves()},
                       {"eaten", snake.eaten},
                       {"score", snake.score()},
                       {"timeMs", game.timeMs()},
                       {"speed", game.speed()},
                       {"snake", cellsToJson(snake.cells())},
                       {"beans", cellsToJson(beans)}};
    if (game.state() == GameState::Crashed)
        object.insert("cause", causes[static_cast<int>(snake.crashCause)]);
    return object;
}

} // namespace

ExitStatus RunCommand::execute(const Invocation &invocation)
{
    const QString &file = invocation.files.first();
    const Read<LevelOrReplay> loaded = loadLevelOrReplay(file);
    if (!loaded)
        return reportFileError(file, loaded.error());
    const Replay *stored = std::get_if<Replay>(&*loaded);
    if (stored && invocation.moves) {
        console::printError(
            tr("%1: A replay has its own moves, so --moves cannot be used.").arg(file));
        return ExitStatus::BadCall;
    }
    const Level &level = stored ? stored->level : std::get<Level>(*loaded);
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

QString RunCommand::outcome(const Game &game)
{
    switch (game.player().crashCause) {
    case Obstacle::Edge:
        return tr("Crashed into the edge.");
    case Obstacle::Wall:
        return tr("Crashed into a wall.");
    case Obstacle::Self:
        return tr("Crashed into itself.");
    case Obstacle::None:
        break;
    }
    return game.state() == GameState::Won ? tr("Won.") : tr("Still playing.");
}

void RunCommand::printForPeople(const Game &game)
{
    const Snake &snake = game.player();
    console::printLine(outcome(game));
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
