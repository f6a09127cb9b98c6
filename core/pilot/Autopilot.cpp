#include "core/pilot/Autopilot.h"

#include "core/check/Solver.h"
#include "core/pilot/fill/TrackSearch.h"

namespace beansnake {

namespace {

/// For a snake that does not grow and has no target.
constexpr int mostPointlessBeans = 1'000;

Moves solverWin(const Game &game, const std::function<bool()> &shouldStop)
{
    // Somebody is waiting, so a win is polished only briefly.
    constexpr qint64 budgetOnceWon = 1'000'000;
    return solve(game, {.budgetOnceWon = budgetOnceWon,
                        .knownWin = game.level().solution.mid(game.moves()),
                        .shouldStop = [&](qint64 /*states*/) { return shouldStop(); }})
        .moves;
}

} // namespace

Moves Autopilot::plan(const Game &game, const std::function<bool()> &shouldStop)
{
    Q_ASSERT(game.state() == GameState::Playing && !game.isVersus());
    bool isStopped = false;
    const std::function<bool()> stops = [&] {
        isStopped = isStopped || (shouldStop && shouldStop());
        return isStopped;
    };

    study(game);
    const Situation situation = Situation::of(game, *m_floor);
    if (game.moves() != m_stint.expectedMoves || situation.body != m_stint.expectedBody)
        m_stint = {.expectedBody = situation.body, .expectedMoves = game.moves()};

    if (m_level.goal == Goal::EatAll && !m_stint.solverFailed) {
        const Moves win = solverWin(game, stops);
        if (stops())
            return {};
        if (!win.isEmpty())
            return win;
        m_stint.solverFailed = true;
    }
    if (isFutile(game))
        return {};

    const Nodes path = findPath(game, situation, stops);
    if (stops())
        return {};
    // Trapped: the game ends as it would for a player.
    if (path.empty())
        return {game.player().heading()};

    const int moveCount = static_cast<int>(path.size());
    const bool eats = situation.hasBean(path.back());
    m_stint.expectedBody = situation.after(path).body;
    m_stint.expectedMoves += moveCount;
    m_stint.beansEaten += eats ? 1 : 0;
    m_stint.hunger = eats ? 0 : m_stint.hunger + moveCount;
    return m_floor->movesAlong(situation.head(), game.player().heading(), path);
}

void Autopilot::study(const Game &game)
{
    if (m_floor && game.level() == m_level)
        return;
    m_level = game.level();
    m_floor.emplace(game.arena());
    m_tracks.clear();
    if (m_level.goal == Goal::Classic)
        m_tracks = Track::layOut(game.arena(), *m_floor);
    m_stint = {};
}

bool Autopilot::isFutile(const Game &game) const
{
    if (m_level.growth == 0 && !game.beanGoal() && m_stint.beansEaten >= mostPointlessBeans)
        return true;
    const Snake &snake = game.player();
    return m_stint.hunger
           > RingPilot::patience(snake.length() + snake.growthOwed, game.arena().openCount());
}

Nodes Autopilot::findPath(const Game &game, const Situation &situation,
                          const std::function<bool()> &shouldStop)
{
    // Only for breaking ties. It has nothing to do with the generator that places the beans.
    Random random(game.moves());
    for (const Track &track : m_tracks) {
        if (isSafeOn(track, situation))
            return searchTrack(track, situation, random, shouldStop);
    }
    for (const Track &track : m_tracks) {
        if (Nodes path = searchTrack(track, situation, random, shouldStop); !path.empty())
            return path;
    }
    return m_stint.ringPilot.plan(*m_floor, situation, game.arena().openCount(), m_stint.hunger,
                                  random, shouldStop);
}

} // namespace beansnake
