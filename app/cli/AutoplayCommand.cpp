#include "app/cli/AutoplayCommand.h"

#include "app/cli/Report.h"
#include "core/formats/LevelFile.h"
#include "core/game/Recorder.h"
#include "core/pilot/Autopilot.h"

namespace beansnake {

namespace {

struct Flight
{
    Game game;
    std::optional<Recorder> recorder;
};

Flight fly(const Level &level, std::uint64_t seed, bool isRecorded)
{
    RandomBeans beans(seed);
    Flight flight{Game(level, beans)};
    Game &game = flight.game;
    if (isRecorded)
        flight.recorder.emplace(game);
    Autopilot pilot;
    while (game.state() == GameState::Playing) {
        const Moves plan = pilot.plan(game);
        if (plan.isEmpty())
            break;
        for (const Direction move : plan) {
            const Step step = game.step(move, beans);
            if (flight.recorder)
                flight.recorder->record(game, step);
        }
    }
    return flight;
}

} // namespace

ExitStatus AutoplayCommand::execute(const Invocation &invocation)
{
    const std::optional<Level> level = levelOf(invocation);
    if (!level)
        return ExitStatus::BadCall;
    if (reportLevelErrors(invocation.files.first(), *level))
        return ExitStatus::LevelError;

    int wins = 0;
    double moves = 0;
    // Flushing shows each game as it ends, and stops when nobody reads any more.
    for (int index = 0; index < invocation.games && console::flush(); ++index) {
        const std::uint64_t seed = invocation.seed.value_or(0) + index;
        const auto [game, recorder] = fly(*level, seed, index == 0 && invocation.output);
        if (const auto error =
                recorder ? saveReplay(*invocation.output, recorder->replay()) : std::nullopt)
            return reportFileError(*invocation.output, *error);
        wins += game.state() == GameState::Won ? 1 : 0;
        moves += game.moves();

        const Snake &snake = game.player();
        if (invocation.json) {
            console::printJson({{"seed", seed},
                                {"state", keyword(game.state())},
                                {"moves", game.moves()},
                                {"eaten", snake.eaten},
                                {"score", snake.score()}});
        } else {
            console::printLine(tr("Seed %1: %5 Moves: %2, beans: %3, score: %4")
                                   .arg(seed)
                                   .arg(game.moves())
                                   .arg(snake.eaten)
                                   .arg(snake.score())
                                   .arg(outcomeOf(game)));
        }
    }
    if (!invocation.json && invocation.games > 1)
        console::printLine(tr("Won: %1 of %2. Mean moves: %3")
                               .arg(wins)
                               .arg(invocation.games)
                               .arg(moves / invocation.games, 0, 'f', 1));
    return ExitStatus::Fine;
}

} // namespace beansnake
