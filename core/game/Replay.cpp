#include "core/game/Replay.h"

#include "core/game/Playback.h"

namespace beansnake {

Expected<Game, BadSpawn> playReplay(const Replay &replay)
{
    Playback playback(replay);
    Game game = playback.gameAfter(replay.steps());
    if (const auto fault = playback.fault())
        return *fault;
    return game;
}

} // namespace beansnake
