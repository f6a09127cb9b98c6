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

    void findWinnable();

    std::vector<Node> m_nodes;
};

} // namespace beansnake
