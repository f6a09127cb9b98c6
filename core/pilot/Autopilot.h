#pragma once

#include "core/pilot/RoundPilot.h"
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
        /// The rest of a path that is sure to fill the board.
        Nodes finish;
        RingPilot ringPilot;
    };

    Moves planAmongTwists(const Game &game, const std::function<bool()> &shouldStop);
    bool hasEatenForNothing(const Game &game) const;
    void study(const Game &game);
    bool isFutile(const Game &game, const Situation &situation) const;
    Nodes findPath(const Situation &situation, Random &random,
                   const std::function<bool()> &shouldStop);
    Nodes pathOnTrack(const Situation &situation, Random &random,
                      const std::function<bool()> &shouldStop) const;

    Level m_level;
    /// The level's map as it is now, with any walls that have grown.
    Map m_map;
    std::optional<FloorGraph> m_floor;
    /// Both are empty unless the board is.
    std::vector<Track> m_innerTracks;
    std::vector<Track> m_wrappingTracks;
    /// For a classic level that has no track and grows no walls.
    std::optional<RoundPilot> m_roundPilot;
    Stint m_stint;
};

} // namespace beansnake
