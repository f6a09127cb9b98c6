#include "core/game/Run.h"

#include "core/level/Mix.h"

namespace beansnake {

Expected<Run, BadSpawn> Run::of(const Replay &replay)
{
    Playback playback(replay);
    const Game end = playback.gameAfter(replay.steps());
    if (const auto fault = playback.fault())
        return *fault;
    return Run{playback.upTo(end), end, playback.placed()};
}

bool goesByPoints(const Rules &rules)
{
    return rules.goal == Goal::Classic && !isSprint(rules);
}

Margin marginOver(const Game &game, const Game &other)
{
    using enum Margin::Unit;
    if (goesByPoints(game.level()))
        return {Points, game.player().score() - other.player().score()};
    const bool isWon = game.state() == GameState::Won;
    const bool isOtherWon = other.state() == GameState::Won;
    if (isWon && isOtherWon)
        return game.level().isPuzzle() ? Margin{MoveCount, other.moves() - game.moves()}
                                       : Margin{Milliseconds, other.timeMs() - game.timeMs()};
    const int beans = game.player().eaten - other.player().eaten;
    if (beans == 0 && isWon != isOtherWon)
        return {Finish, isWon ? 1 : -1};
    return {Beans, beans};
}

} // namespace beansnake
