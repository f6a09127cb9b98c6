#include "app/session/Resuming.h"

namespace beansnake {

SavedGame savedGameOf(const SoloSession &session, const Briefing &briefing)
{
    return {.source = briefing.choice.source,
            .designed = briefing.choice.level,
            .playback = session.recording(),
            .speed = session.game().speed(),
            .playTimeMs = session.model().playTimeMs(),
            .isAssisted = session.isAssisted(),
            .isGentle = session.isGentle(),
            .race = briefing.race};
}

std::shared_ptr<SoloSession> sessionOf(const SavedGame &game, std::shared_ptr<BeanSource> beans)
{
    auto session = std::make_shared<SoloSession>(game.playback.replay().level, std::move(beans));
    session->takeOver(game.playback, game.speed, game.playTimeMs);
    if (game.isAssisted)
        session->markAssisted();
    if (game.isGentle)
        session->makeGentle();
    return session;
}

LevelChoice choiceOf(const SavedGame &game)
{
    const Level &level = game.designed;
    LevelChoice choice{level, game.source};
    if (const LevelPack *pack = builtinPackOf(game.source))
        choice.pack = *pack;
    if (game.source.kind == LevelSource::Kind::QuickGame) {
        const Rules &played = game.playback.replay().level;
        const auto beans = static_cast<int>(played.map.cellsOf(Tile::Bean).size());
        choice.quickGame = {.width = level.map.width(),
                            .height = level.map.height(),
                            .length = level.length,
                            .edges = level.edges,
                            .goal = played.goal,
                            .beansAtOnce = level.beansAtOnce,
                            .beansToEat = beans > 0 ? beans : defaultScatterCount,
                            .twists = level.twists,
                            .speed = level.speed};
    }
    return choice;
}

} // namespace beansnake
