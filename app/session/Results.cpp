#include "app/session/Results.h"

#include "app/store/LevelKeys.h"
#include "app/store/StarTotal.h"
#include "core/formats/LevelFile.h"

namespace beansnake {

namespace {

/// A game that was lost at once is no best score.
bool deservesScore(const SoloSession &session)
{
    constexpr qint64 shortestMs = 10'000;
    constexpr int fewestBeans = 5;
    const Game &game = session.game();
    if (session.isAssisted() || session.isGentle())
        return false;
    return game.state() == GameState::Won
           || (!session.isPuzzle()
               && (game.timeMs() >= shortestMs || game.player().eaten >= fewestBeans));
}

bool isAllWon(const QList<Rules> &levels, const Progress &progress)
{
    return std::ranges::all_of(
        levels, [&](const Rules &rules) { return progress.stars(progressKey(rules), 0) > 0; });
}

} // namespace

QString scoreKeyOf(const SoloSession &session, const Briefing &briefing)
{
    return scoreKey(session.game().level(), briefing.choice.level);
}

Standing fileResult(const SoloSession &session, const Briefing &briefing, const Sequel &sequel,
                    PlayerData &data, const QString &filedAs)
{
    const Game &game = session.game();
    const QString key = scoreKeyOf(session, briefing);
    const Ranking ranking = rankingOf(game.level());
    const int bestBefore = data.scores.best(key, ranking);
    Standing standing;
    Replay replay = session.replay();
    replay.player = data.scores.playerName();
    const bool goesByTime = briefing.course && briefing.course->mix.isSprint();
    const Scores::Filed filed = data.scores.addGame(
        game, replay, deservesScore(session) && !goesByTime ? std::optional(key) : std::nullopt,
        filedAs);
    standing.place = filed.place;
    standing.filedAs = filed.place > 0 ? filed.replay : filedAs;
    standing.bestScore = data.scores.best(key, ranking);
    standing.isRecord = standing.place == 1
                        && (ranking == Ranking::FewestMoves ? standing.bestScore < bestBefore
                                                            : standing.bestScore > bestBefore);

    if (goesByTime && game.state() == GameState::Won && deservesScore(session)) {
        const QList<SprintTime> times = data.records.of(*briefing.course).times;
        standing.isRecord = times.isEmpty() || game.timeMs() < times.first().timeMs;
        data.records.addTime(*briefing.course, replay, game.timeMs());
    }

    if (game.state() == GameState::Won && briefing.earnsStars()) {
        const int moves = session.isAssisted() ? 0 : game.moves();
        const int par = static_cast<int>(session.advisor().solution().size());
        const QString level = progressKey(briefing.choice.level);
        const bool isFirstWin = data.progress.stars(level, par) == 0;
        const int starsBefore = briefing.choice.isBuiltin() ? totalStars(data.progress) : 0;
        data.progress.addWin(level, moves, par);
        if (briefing.choice.isBuiltin())
            standing.look = lookEarnedBetween(starsBefore, totalStars(data.progress));
        if (const QDate day = briefing.choice.day(); day.isValid()) {
            data.progress.addWinOn(day, moves, par);
            standing.streak = data.progress.streak(QDate::currentDate());
            standing.missesStreak = !data.progress.countsForStreak(day);
        }
        if (sequel.next)
            data.progress.moveOn();
        standing.finishesPack = isFirstWin && sequel.toBeWon.contains(briefing.choice.level.rules())
                                && isAllWon(sequel.toBeWon, data.progress);
        if (game.level().goal == Goal::EatAll && deservesScore(session))
            data.bestRuns.offer(replay, game);
        standing.stars = starsFor(moves, par);
    }
    return standing;
}

} // namespace beansnake
