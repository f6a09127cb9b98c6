#include "core/pilot/Autopilot.h"

#include "core/level/Twist.h"
#include "core/pilot/TwistPilot.h"
#include "core/pilot/fill/Escape.h"
#include "core/pilot/fill/TrackSearch.h"
#include "core/solver/Solver.h"

namespace beansnake {

namespace {

/// For a snake that does not grow and has no target.
constexpr int mostPointlessBeans = 1'000;
/// What the track, the round and the ring all rely on.
constexpr Assumptions pathsHold =
    Assumption::BitesMoveOneCell | Assumption::HeadStaysHead | Assumption::BeansStayPut;

Moves solverWin(const Game &game, const std::function<bool()> &shouldStop)
{
    // The solver would spend its whole budget on a bean that is walled in.
    if (!std::ranges::all_of(game.beans().cells(),
                             [&](Cell bean) { return game.arena().isReachable(bean); }))
        return {};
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

    if (!holdOn(game.level().map, FloorGraph::reliesOn)) {
        const Moves win = solverWin(game, stops);
        return stops() ? Moves() : win;
    }

    // On a board that is all but full, gold can hold the only cell that a bean could take.
    if (game.beans().isEmpty() && game.gold()) {
        return {std::ranges::max(allDirections, {}, [&](Direction way) {
            const Move move = game.preview(way);
            return std::pair(!move.crashed(), move.passage.to == game.gold()->cell);
        })};
    }
    if (game.level().goal == Goal::Classic && !holdWith(game.level().twists, pathsHold))
        return planAmongTwists(game, stops);

    study(game);
    const Situation situation = Situation::of(game, *m_floor);
    if (game.moves() != m_stint.expectedMoves || situation.body != m_stint.expectedBody)
        m_stint = {.expectedBody = situation.body, .expectedMoves = game.moves()};

    if (isFutile(game, situation))
        return {};

    if (m_level.goal == Goal::EatAll && !m_stint.solverFailed) {
        const Moves win = solverWin(game, stops);
        if (stops())
            return {};
        if (!win.isEmpty())
            return win;
        m_stint.solverFailed = true;
    }

    // Only for trying paths. It has nothing to do with the generator that places the beans.
    Random random(game.moves());
    const Nodes path = findPath(situation, random, stops);
    if (stops())
        return {};
    // Trapped: the game ends as it would for a player.
    if (path.empty())
        return {game.player().heading()};

    const int moveCount = static_cast<int>(path.size());
    const bool eats = situation.hasBean(path.back());
    m_stint.expectedBody = situation.after(path).body;
    if (!m_stint.finish.empty())
        m_stint.finish.erase(m_stint.finish.begin(), m_stint.finish.begin() + moveCount);
    m_stint.expectedMoves += moveCount;
    m_stint.beansEaten += eats ? 1 : 0;
    m_stint.hunger = eats ? 0 : m_stint.hunger + moveCount;
    return m_floor->movesAlong(situation.head(), game.player().heading(), path);
}

Moves Autopilot::planAmongTwists(const Game &game, const std::function<bool()> &shouldStop)
{
    if (game.moves() != m_stint.expectedMoves)
        m_stint = {};
    const int patience = 2 * game.arena().openCount();
    if (m_stint.hunger > 2 * patience || hasEatenForNothing(game))
        return {};
    Moves moves = planByTrial(game, m_stint.hunger > patience, shouldStop);
    NoBeans none;
    Game after = game;
    for (const Direction move : std::as_const(moves))
        after.step(move, none);
    const int eaten = after.player().eaten - game.player().eaten;
    m_stint.expectedMoves = after.moves();
    m_stint.beansEaten += eaten;
    m_stint.hunger = eaten > 0 ? 0 : m_stint.hunger + 1;
    return moves;
}

bool Autopilot::hasEatenForNothing(const Game &game) const
{
    return game.level().growth == 0 && !game.beanGoal() && m_stint.beansEaten >= mostPointlessBeans;
}

void Autopilot::study(const Game &game)
{
    if (m_floor && game.level() == m_level && game.arena().map() == m_map)
        return;
    m_level = game.level();
    m_map = game.arena().map();
    m_roundPilot.reset();
    m_floor.emplace(game.arena());
    const auto tracks = [&](Track::Reach reach) {
        return m_level.goal == Goal::Classic ? Track::layOut(game.arena(), *m_floor, reach)
                                             : std::vector<Track>();
    };
    m_innerTracks = tracks(Track::Reach::Inside);
    m_wrappingTracks = tracks(Track::Reach::AcrossEdges);
    if (m_level.goal == Goal::Classic && m_innerTracks.empty()
        && holdWith(m_level.twists, Assumption::MapNeverChanges))
        m_roundPilot.emplace(game.arena(), *m_floor);
    m_stint = {};
}

bool Autopilot::isFutile(const Game &game, const Situation &situation) const
{
    return situation.beans.empty() || hasEatenForNothing(game)
           || m_stint.hunger > RingPilot::patience(*m_floor, situation);
}

Nodes Autopilot::findPath(const Situation &situation, Random &random,
                          const std::function<bool()> &shouldStop)
{
    // A track with a spare is one cell short, which only matters to a snake that cannot stop
    // growing.
    const bool hasSpare = !m_innerTracks.empty() && m_innerTracks.front().hasSpare();
    if (hasSpare && m_stint.finish.empty() && (situation.growthOwed > 0 || situation.growth > 1))
        m_stint.finish = findFinish(*m_floor, situation, random, shouldStop);
    if (!m_stint.finish.empty())
        return situation.upToBean(m_stint.finish);

    if (!hasSpare || situation.fullLength() < m_floor->openCount()) {
        if (Nodes path = pathOnTrack(situation, random, shouldStop); !path.empty() || shouldStop())
            return path;
    }
    if (m_roundPilot && m_roundPilot->isOfUse()) {
        if (Nodes path = m_roundPilot->plan(situation, random, shouldStop);
            !path.empty() || shouldStop())
            return path;
    }
    return m_stint.ringPilot.plan(*m_floor, situation, m_stint.hunger, random, shouldStop);
}

Nodes Autopilot::pathOnTrack(const Situation &situation, Random &random,
                             const std::function<bool()> &shouldStop) const
{
    // Wrapping shortens the way while there is room, but a long snake tangles itself with it.
    std::array choices{&m_wrappingTracks, &m_innerTracks};
    if (situation.length() * 5 > m_floor->openCount() * 2)
        std::swap(choices[0], choices[1]);
    for (const std::vector<Track> *tracks : choices) {
        for (const Boarding boarding : {Boarding::Never, Boarding::IfPossible}) {
            // A search for a way on is slow when it fails, so there is one for each bean.
            if (boarding == Boarding::IfPossible && m_stint.hunger > 0)
                continue;
            for (const Track &track : *tracks) {
                Nodes path = searchTrack(track, situation, boarding, random, shouldStop);
                if (!path.empty() || shouldStop())
                    return path;
            }
        }
    }
    return {};
}

} // namespace beansnake
