#pragma once

#include "core/level/Random.h"
#include "core/solver/pieces/PieceGuide.h"
#include "core/solver/pieces/Rooms.h"
#include "core/solver/pieces/Weights.h"

namespace beansnake {

/// An order of the beans, the keys and the boxes to push onto plates, found by annealing, and a
/// beam's guide along it.
///
/// A tree through the beans cannot tell that an arrow has no way back, that a key must come first
/// or that a small room must be emptied while the snake is short. An order can: its legs are the
/// outline's with the keys and Weights so far, and it pays for each wait in one of the Rooms. It
/// does not know whether the snake reaches from a plate to its gate, and it is no bound.
class PiecePlan
{
public:
    /// The guide must have distances. It is of no use if the budget runs out.
    PiecePlan(const PieceSpace &space, const Outline &outline, const PieceGuide &guide,
              Budget &budget);

    /// Finds a new order with that many trials. Each leg is taken to be longer by a random number
    /// of moves up to the blur, so that an order which fails is not found again and again.
    void anneal(int trials, int blur, Random &random);
    /// Takes the order of those moves.
    void copy(const Moves &moves);
    /// About how many moves are left, if what is left is taken in this order.
    int estimate(const PieceSpace::Position &position);

private:
    /// The stops are the beans, the keys, the weights and then the finish.
    struct Stop
    {
        /// Where the head is afterwards.
        Cell cell;
        Switches opens = 0;
        /// For each set of keys.
        std::array<Rooms::Set, keySwitches + 1> rooms{};
        /// The guide has those of the beans.
        Outline::Distances distances;
    };

    struct Leg
    {
        /// The stop that was asked for, or a key on the way to it.
        int to = 0;
        int moves = 0;
        /// To the stop that was asked for.
        int whole = 0;
    };

    /// What a position means for any order.
    struct Outset
    {
        Cell head;
        Direction heading = Direction::Up;
        Switches switches = 0;
        /// Those that stay on.
        Switches held = 0;
        int beansLeft = 0;
        /// For each weight, the box nearest to its plates and the moves to push it there.
        std::array<std::pair<Cell, int>, pairCount> boxes{};
    };

    struct Journey
    {
        Cell cell;
        Rooms::Set rooms = 0;
        Switches held = 0;
        int beansLeft = 0;
        int moves = 0;
    };

    int finish() const { return static_cast<int>(m_stops.size()) - 1; }
    int firstWeight() const { return finish() - static_cast<int>(m_weights.size()); }
    int legIndex(Switches held, int from, int to) const
    {
        return (static_cast<int>(held) * finish() + from) * (finish() + 1) + to;
    }
    void measureLegs();
    int distance(int stop, Cell from, Direction heading, Switches switches) const;
    Leg legTo(int stop, Switches held, const auto &movesTo) const;
    Outset outsetOf(const PieceSpace::Position &position);
    int movesAlong(const std::vector<int> &order, const Outset &outset, int limit);
    void passDoorways(Journey &journey, int stop, int moves);

    const PieceSpace &m_space;
    const Outline &m_outline;
    const PieceGuide &m_guide;
    Budget &m_budget;
    int m_beanCount;
    std::vector<Weight> m_weights;
    QList<Cell> m_cells;
    Rooms m_rooms;
    std::vector<Stop> m_stops;
    std::vector<Leg> m_legs;
    /// For each pair of stops; all 0 but while annealing.
    std::vector<int> m_blur;
    std::vector<int> m_order;
    std::vector<int> m_left;
    /// The move at which the head passed each room's doorway: at the outset, and on the journey.
    std::array<int, Rooms::most> m_enteredBefore{};
    std::array<int, Rooms::most> m_enteredAt{};
};

} // namespace beansnake
