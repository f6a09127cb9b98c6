#pragma once

#include "core/solver/pieces/PieceBound.h"
#include "core/solver/search/Findings.h"

namespace beansnake {

/// Best-first search for the shortest win, by a snake that forgets most of its body. If that
/// snake's win is no real one, the search begins again with a longer memory, so it is as small as
/// the level allows and exact in the end. It can be stopped and taken up again.
class PieceProof
{
public:
    PieceProof(const PieceSpace &space, const PieceBound &bound);
    ~PieceProof();
    Q_DISABLE_COPY_MOVE(PieceProof)

    /// Its table is full.
    bool isStuck() const { return m_isStuck; }
    /// For the present slice of the budget.
    void search(Findings &findings);

private:
    class Pass;

    const PieceSpace &m_space;
    const PieceBound &m_bound;
    int m_memory = 0;
    std::unique_ptr<Pass> m_pass;
    bool m_isStuck = false;
};

} // namespace beansnake
