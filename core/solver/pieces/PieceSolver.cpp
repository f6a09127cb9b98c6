#include "core/solver/pieces/PieceSolver.h"

#include "core/solver/pieces/PieceBeam.h"
#include "core/solver/pieces/PieceProof.h"

namespace beansnake {

namespace {

/// A beam looks for wins and the proof raises the bound, in turns, each round with more effort.
void takeTurns(const PieceSpace &space, const PieceBound &bound, PieceGuide &guide,
               Findings &findings)
{
    constexpr int widest = 20'000;
    constexpr int mostProvableBeans = 20;
    PieceProof proof(space, bound);
    qint64 effort = 20'000;
    for (int round = 0; !findings.isOver();
         ++round, effort = std::min(2 * effort, defaultBudget / 4)) {
        const qint64 moves = findings.hasWin()
                                 ? findings.moveLimit()
                                 : qint64{2} * findings.lowerBound() + space.beans().size();
        const qint64 costAMove =
            16 + std::min<qint64>(space.longestSnake(), moves) / 4 + space.beans().size() / 8;
        const BeamShape shape{
            static_cast<int>(std::clamp<qint64>(effort / costAMove / moves, 4, widest)),
            findings.hasWin() ? 4 + round % 3 * 2 : round % 4 * 4};
        guide.setGreedy(!findings.hasWin() && round % 2 == 0);
        if (findings.begin(4 * effort))
            findings.offer(
                searchPieceBeam(space, guide, shape, findings.moveLimit(), findings.budget()));
        if (findings.begin(space.beans().size() <= mostProvableBeans ? 4 * effort : effort / 4))
            proof.search(findings);
    }
}

} // namespace

Solution solveWithPieces(const Game &game, const SolveOptions &options)
{
    Findings findings(game, options);
    Budget &budget = findings.budget();
    findings.offer(options.knownWin);
    const PieceSpace space(game);
    const std::optional<Outline> outline =
        findings.isOver() ? std::nullopt : Outline::of(space, budget);
    if (!outline)
        return findings.result();

    // Beans that do not fit into the table tell less and less, so then it is kept small.
    const qint64 room = std::min<qint64>(options.budget, 12'000'000);
    const bool allFit =
        space.beans().size() < 32 && qint64{outline->spotCount()} << space.beans().size() <= room;
    const PieceBound bound(space, *outline, allFit ? room : room / 4, budget);
    if (budget.isSpent())
        return findings.result();
    if (const int least = bound.of(space.start()); least >= Findings::never)
        findings.refuse({Reason::Code::EveryRouteFails});
    else
        findings.raiseBound(least);
    if (findings.begin(options.budget / 3)) {
        PieceGuide guide(space, *outline, bound, budget);
        takeTurns(space, bound, guide, findings);
    }
    return findings.result();
}

} // namespace beansnake
