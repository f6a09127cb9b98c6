#pragma once

#include "core/pilot/rival/Shares.h"

namespace beansnake {

/// Searches its own moves and its nearest opponent's with alpha-beta, one move deeper at a time,
/// until its positions are spent. The opponent is taken to know each move in advance, which makes
/// up for their moving at once. Any other snakes stand still, but claim their share of the arena.
class Master
{
public:
    /// The snake must be alive, and all calls be for one round. Chance decides between equals.
    Direction choose(const Game &game, const Snake &snake, const Snake *opponent, Random &random);

private:
    /// What things are worth in the game at hand.
    struct Values
    {
        int cell = 0;
        int bean = 0;
        /// A bean that it would get to first.
        int claim = 0;
        /// A step towards the nearest.
        int step = 0;
        int life = 0;
        int kill = 0;
        /// What it costs if both crash.
        int draw = 0;
    };

    using Ways = QVarLengthArray<Direction, 4>;

    Values valuesIn(const Game &game) const;
    Ways waysOf(int snake, int ply) const;
    int targetOf(int snake, Direction direction) const;
    int riskFromBystanders(Direction direction) const;
    int bestMove(int depth, int ply, int alpha, int beta);
    int worstReply(Direction mine, int depth, int ply, int alpha, int beta);
    int afterStep(Direction mine, std::optional<Direction> theirs, int depth, int ply, int alpha,
                  int beta);
    int outcome(bool iLive, bool theyLive, int ply) const;
    int evaluate();

    Field m_field;
    Shares m_shares;
    Values m_values;
    int m_me = 0;
    std::optional<int> m_opponent;
    bool m_isLengthLife = false;
    /// No tail will move before the arena is full.
    bool m_areTailsStill = false;
    int m_positionsLeft = 0;
    /// For each ply and side, the move that was last best there. It is tried first.
    std::vector<std::array<Direction, 2>> m_favourites;
};

} // namespace beansnake
