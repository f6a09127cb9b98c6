#include "core/pilot/fill/TrackSearch.h"

#include "core/pilot/fill/Forecast.h"
#include "core/pilot/fill/TrackCycle.h"
#include "core/pilot/fill/TrackWalker.h"

#include <QSet>

namespace beansnake {

namespace {

/// Two walks between the same nodes mostly differ by a multiple of this: once round a block.
constexpr int blockLap = 4;

// The shortest path to this bean is seldom the best, since it leaves pockets for later beans to
// fall into. So a path costs its own moves, plus the forecast of the next bean's, plus a little for
// each hub that it touches anew, which keeps the body compact. A few walks with ever later
// deadlines give a start; then the best path is bent at random places, and kept where that pays.
class PathChooser
{
public:
    PathChooser(const Track &track, const Situation &situation, Random &random,
                const std::function<bool()> &shouldStop)
        : m_track(track)
        , m_situation(situation)
        , m_random(random)
        , m_shouldStop(shouldStop)
        , m_times(track, situation)
        , m_walker(m_times, situation, random)
        , m_forecast(track)
        , m_effort(std::clamp(fullEffort * fullEffortNodes / track.nodeCount(), 1, fullEffort))
    {
    }

    /// The path along the cycle is empty if the snake is not on one.
    Nodes choose(const Nodes &alongCycle)
    {
        const int cycleMoves = static_cast<int>(alongCycle.size());
        const bool cycleWillDo = cycleMoves > m_times.soundAt();
        tryDeadlinesFrom(
            soonestDeadline(cycleWillDo ? cycleMoves : m_times.soundAt() + m_track.nodeCount()));
        if (cycleWillDo && (m_best.empty() || cycleMoves < bestMoves() + 10 * blockLap)) {
            follow(alongCycle, cycleMoves);
            consider();
        }
        if (!m_best.empty())
            improve();
        return m_best;
    }

private:
    /// In forecasts. Each floods the board, so a larger board gets fewer.
    static constexpr int fullEffort = 30;
    static constexpr int fullEffortNodes = 900;

    int bestMoves() const { return static_cast<int>(m_best.size()); }

    int soonestDeadline(int latest)
    {
        int tooSoon = m_times.soundAt();
        while (tooSoon + 1 < latest && !m_shouldStop()) {
            const int middle = (tooSoon + latest) / 2;
            (m_walker.survey(middle) ? latest : tooSoon) = middle;
        }
        return latest;
    }

    void tryDeadlinesFrom(int soonest)
    {
        int deadlinesLeft = 1 + 4 * m_effort / fullEffort;
        for (int extra = 0; deadlinesLeft > 0 && extra < 2 * m_track.nodeCount() + blockLap;
             extra = 2 * extra + blockLap) {
            const int deadline = soonest + extra;
            m_walker.survey(deadline);
            bool isMet = false;
            for (const TrackWalker::Style style : TrackWalker::styles) {
                if (m_shouldStop())
                    return;
                if (m_walker.walk(deadline, style, deadline)) {
                    isMet = true;
                    consider();
                }
                m_times.rewindTo(0);
            }
            deadlinesLeft -= isMet ? 1 : 0;
        }
    }

    void improve()
    {
        const qsizetype enough = m_seen.size() + m_effort;
        int surveyedMoves = 0;
        // For how many moves the trial path is known to agree with the best.
        int shared = 0;
        for (int round = 0; round < 4 * m_effort && m_seen.size() < enough && !m_shouldStop();
             ++round) {
            if (surveyedMoves != bestMoves()) {
                surveyedMoves = bestMoves();
                m_times.rewindTo(0);
                m_walker.survey(surveyedMoves + 2 * blockLap);
            }
            const int earliestFork = m_random.below(bestMoves());
            m_times.rewindTo(std::min(earliestFork, shared));
            follow(m_best, earliestFork);
            const std::optional<Track::Way> way = followToFork();
            shared = m_times.now();
            if (way)
                branchOff(*way);
        }
    }

    /// Follows the best path to where it could go the other way, and returns that way.
    std::optional<Track::Way> followToFork()
    {
        while (m_times.now() < bestMoves()) {
            const Track::Way taken = m_times.junction().wayTo(m_best[m_times.now()]);
            if (m_times.junction().isSwitch()
                && m_walker.allows(Track::other(taken), bestMoves() + 2 * blockLap))
                return Track::other(taken);
            m_times.advance(taken);
        }
        return std::nullopt;
    }

    void branchOff(Track::Way way)
    {
        const int slack = blockLap * (m_random.below(8) - 1);
        const int deadline = std::max(bestMoves() + slack, m_walker.soonestBy(way));
        const auto style = TrackWalker::styles[m_random.below(TrackWalker::styles.size())];
        // Mostly a short way, and now and then a long one.
        const int styleMoves = m_random.below(1 << m_random.below(6));
        m_times.advance(way);
        if (m_walker.walk(deadline, style, m_times.now() + styleMoves))
            consider();
    }

    void follow(const Nodes &path, int until)
    {
        while (m_times.now() < until)
            m_times.advance(m_times.junction().wayTo(path[m_times.now()]));
    }

    /// Costs are in hundredths of a move. The weights were tuned on the 30x30 board.
    void consider()
    {
        const int moves = m_times.now();
        const int length = lengthAfter(m_situation.length(), m_situation.fullLength() + 1, moves);
        // The shape of the body matters more as the board fills, up to half way.
        const int crowding = std::min(100, 200 * length / m_track.nodeCount());
        const int freshHubCost = 30 + 70 * crowding / 100;
        const int forecastWeight = 130 + 40 * crowding / 100;

        const qint64 ownCost = qint64{100} * moves + qint64{freshHubCost} * m_times.freshHubs();
        if (ownCost >= m_bestCost || m_seen.contains(m_times.fingerprint()))
            return;
        m_seen.insert(m_times.fingerprint());
        const int freeCount = std::max(1, m_track.nodeCount() - length);
        const qint64 limit = (m_bestCost - ownCost) * 100 / forecastWeight;
        const qint64 forecast = m_forecast.cost(m_times, m_situation.growth, freeCount, limit);
        if (forecast >= limit)
            return;
        m_bestCost = ownCost + forecast * forecastWeight / 100;
        m_best = m_times.path();
        m_walker.setModel(m_best);
    }

    const Track &m_track;
    const Situation &m_situation;
    Random &m_random;
    const std::function<bool()> &m_shouldStop;
    Timetable m_times;
    TrackWalker m_walker;
    Forecast m_forecast;
    int m_effort;
    QSet<quint64> m_seen;
    Nodes m_best;
    qint64 m_bestCost = std::numeric_limits<int>::max();
};

/// To the first bean on a cycle through the whole track, if the snake lies on one.
Nodes pathAlongCycle(const Track &track, const Situation &seen)
{
    if (seen.beans.empty() || track.leads(seen.head(), seen.behind))
        return {};
    const std::optional<Nodes> next = cycleThrough(track, seen.body);
    if (!next)
        return {};
    Nodes path{(*next)[seen.head()]};
    while (!seen.hasBean(path.back()))
        path.push_back((*next)[path.back()]);
    return path;
}

} // namespace

Nodes searchTrack(const Track &track, const Situation &situation, Boarding boarding, Random &random,
                  const std::function<bool()> &shouldStop)
{
    const Situation seen = track.seenFromTrack(situation);
    const Nodes alongCycle = pathAlongCycle(track, seen);
    if (alongCycle.empty()
        && (boarding == Boarding::Never || seen.beans.empty() || !track.contains(seen.head())))
        return {};
    Nodes path = PathChooser(track, seen, random, shouldStop).choose(alongCycle);
    // The guarantee rests on this check alone, and on nothing in the search.
    if (path.empty() || !cycleThrough(track, seen.after(path).body))
        path = alongCycle;
    return path.empty() ? path : track.onFloor(path, situation);
}

} // namespace beansnake
