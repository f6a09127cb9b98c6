#pragma once

#include "core/solver/pieces/PieceSpace.h"
#include "core/solver/search/Budget.h"

namespace beansnake {

/// Every position that can follow for a snake with that memory of its body, and the moves between
/// them. It holds every real win, and with a short memory also some that are none.
class PositionGraph
{
public:
    /// Nothing if the budget or the room runs out.
    static std::optional<PositionGraph> of(const PieceSpace &space, int memory, Budget &budget);

    /// Calls it with a win for each order of the beans, for as long as it returns true.
    /// Returns whether that was all of them.
    bool forEachOrder(const std::function<bool(const Moves &)> &visit, Budget &budget) const;

private:
    static constexpr int none = -1;

    struct Node
    {
        std::array<int, 4> next{none, none, none, none};
        Cell head;
        int beansLeft = 0;
        bool isWon = false;
        bool canWin = false;
    };

    struct Walk;

    void findWinnable();
    bool follow(Walk &walk, const std::vector<int> &entries) const;

    std::vector<Node> m_nodes;
};

} // namespace beansnake
