#pragma once

#include "core/level/Random.h"
#include "core/solver/analysis/Leeway.h"
#include "core/solver/analysis/OrderTree.h"
#include "core/solver/pieces/Outline.h"

#include <unordered_set>

namespace beansnake {

/// Looks for a win, of any length, that meets a demand which the solver knows nothing of: to begin
/// with certain moves, to eat the beans in a new order, or to leave time between turns.
///
/// Positions wait in one queue for each count of beans eaten, nearest to a bean first, and the
/// queues take turns. So it dives for a win, but is not held up for good by an early mistake.
///
/// To *find* a win it moves the real snake, and visits only one of the positions that look alike
/// near the head. To *prove* that there is none it moves a snake that forgets most of its body, and
/// so can do all that the real one can. When that one wins by crossing itself, it is made to
/// remember those cells, and begins again. Proofs are slow where a long snake has a wide room to
/// coil in, or several boxes to push about.
class WinSearch
{
public:
    struct Outcome
    {
        std::optional<Moves> win;
        bool isRefuted = false;
    };

    /// Takes an eat-all game at its start. Each effort below is in the budget's states.
    WinSearch(const Game &game, Budget &budget);

    /// No later win will eat the beans in the order of this one. Returns whether it is new.
    bool exclude(const Moves &win);

    /// A win that begins with those moves. A longer memory tells more positions apart.
    std::optional<Moves> findAfter(const Moves &opening, int memory, qint64 effort);
    /// One that leaves any of those wins at the start or at a bean.
    std::optional<Moves> findBeside(const QList<Moves> &wins, int memory, qint64 effort);
    /// One in which no two turns are closer than that. Given a win as a guide, it heads for the
    /// positions of that win instead of the beans, and so need not find the level's trick again.
    std::optional<Moves> findUnhurried(int turnMs, const Moves &guide, int memory, qint64 effort);
    /// A win that begins with those moves, or the proof that there is none, or neither.
    Outcome decide(const Moves &opening, qint64 effort);

private:
    struct State
    {
        std::vector<PieceSpace::Word> words;
        Leeway::Trail trail;
        int order = 0;
        /// The moves since the last bean or key.
        int stretch = 0;
        /// The latest moves that were made while sealed in, and changed nothing on the board.
        int idleMoves = 0;
        bool isSealed = false;
        /// Until the next turn may be made.
        int restMs = 0;
        /// The furthest of the guide's moves that it has met, and the moves since.
        int progress = 0;
        int astray = 0;
        /// The place of its last move in the run's history.
        int origin = -1;
    };

    struct Run;
    using Key = std::u16string;

    std::optional<Moves> find(Run &run, const QList<Moves> &openings, bool leavesAtBeans);
    std::optional<Moves> explore(Run &run);
    bool step(const Run &run, const State &from, Direction move, State &to);
    bool hasShortcut(const State &from, int cell) const;
    void offer(Run &run, State &state);
    std::uint64_t landmarkOf(PieceSpace::Words words);
    void writeKey(const Run &run, const State &state);
    std::optional<int> distanceToGo(const State &state) const;
    void rememberCrossings(const Moves &moves);

    const Game &m_game;
    Budget &m_budget;
    PieceSpace m_space;
    Leeway m_leeway;
    QList<Cell> m_plates;
    std::optional<Outline> m_outline;
    /// To each bean and then to the finish; none on a map too large for them.
    std::vector<Outline::Distances> m_distances;
    OrderTree m_orders;
    Random m_random{1};

    /// What the forgetful snake remembers: loops up to that long, and its segments on those cells.
    int m_memory = 4;
    std::vector<bool> m_isRemembered;
    std::unordered_set<Key> m_refuted;
    Key m_key;
    std::vector<PieceSpace::Word> m_likeness;
};

} // namespace beansnake
