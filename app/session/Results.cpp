#include "app/session/Results.h"

#include "app/store/LevelKeys.h"

namespace beansnake {

QString scoreKeyOf(const Session &session, const Briefing &briefing)
{
    return scoreKey(session.game().level(), briefing.choice.level);
}

Standing fileResult(const Session &session, const Briefing &briefing, PlayerData &data)
{
    const Game &game = session.game();
    const QString key = scoreKeyOf(session, briefing);
    Standing standing;
    standing.place = data.scores.addGame(game, session.replay(),
                                         session.isAssisted() ? std::nullopt : std::optional(key));
    standing.bestScore = data.scores.best(key);

    if (game.state() == GameState::Won && briefing.earnsStars()) {
        const int moves = session.isAssisted() ? 0 : game.moves();
        const int par = static_cast<int>(session.advisor().solution().size());
        data.progress.addWin(progressKey(briefing.choice.level), moves, par);
        standing.stars = starsFor(moves, par);
    }
    return standing;
}

} // namespace beansnake
