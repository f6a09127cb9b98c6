#pragma once

#include "core/pilot/fill/RingPilot.h"
#include "core/pilot/fill/Track.h"

#include <functional>

namespace beansnake {

/// Plans a solo game from what a player can see.
class Autopilot
{
public:
    /// The next moves from any position of a game that is not over, at most up to the next bean
    /// in a classic game. It is quickest when the game has followed the last plan. Empty means that
    /// it has given up on a game that cannot end, or that it was told to stop.
    Moves plan(const Game &game, const std::function<bool()> &shouldStop = {});

private:
    /// What it has learnt since it took over, which holds while the game follows its plans.
    struct Stint
    {
        Nodes expectedBody;
        int expectedMoves = -1;
        int beansEaten = 0;
        /// Moves since the last bean.
        int hunger = 0;
        bool solverFailed = false;
        RingPilot ringPilot;
    };

    void study(const Game &game);
    bool isFutile(const Game &game) const;
    Nodes findPath(const Game &game, const Situation &situation,
                   const std::function<bool()> &shouldStop);

    Level m_level;
    std::optional<FloorGraph> m_floor;
    std::vector<Track> m_tracks;
    Stint m_stint;
};

} // namespace beansnake
