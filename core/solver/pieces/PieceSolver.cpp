#include "core/solver/pieces/PieceSolver.h"

#include "core/solver/pieces/PieceBeam.h"
#include "core/solver/pieces/PiecePlan.h"
#include "core/solver/pieces/PieceProof.h"
#include "core/solver/pieces/TourBound.h"

namespace beansnake {

namespace {

void takeBound(int least, Findings &findings)
{
    if (least >= Findings::never)
        findings.refuse({Reason::Code::EveryRouteFails});
    else
        findings.raiseBound(least);
}

int widthFor(qint64 effort, const PieceSpace &space, const Findings &findings)
{
    constexpr int widest = 20'000;
    const qint64 moves = findings.hasWin()
                             ? findings.moveLimit()
                             : qint64{2} * findings.lowerBound() + space.beans().size();
    const qint64 costAMove =
        16 + std::min<qint64>(space.longestSnake(), moves) / 4 + space.beans().size() / 8;
    return static_cast<int>(std::clamp<qint64>(effort / costAMove / moves, 4, widest));
}

/// Many narrow beams, each along a new plan, and one along the order of the best win.
void followPlans(const PieceSpace &space, const PieceBound &bound, PiecePlan &plan, qint64 effort,
                 Random &random, Findings &findings)
{
    const auto rank = [&](const PieceSpace::Position &position, int moveLimit) {
        return bound.of(position) < moveLimit ? std::optional<qint64>(plan.estimate(position))
                                              : std::nullopt;
    };
    const auto sweep = [&](qint64 share) {
        const int memory = findings.hasWin() ? 4 + 2 * random.below(4) : 4 << random.below(4);
        if (findings.begin(4 * share))
            searchPieceBeam(space, rank, {widthFor(share, space, findings), memory}, findings);
    };
    constexpr qint64 mostForOnePlan = 160'000;
    const qint64 share = std::min(effort, mostForOnePlan);
    for (qint64 left = effort; left > 0 && findings.begin(4 * share); left -= share) {
        plan.anneal(static_cast<int>(share / 4),
                    findings.hasWin() ? random.below(3) : random.below(12), random);
        sweep(share);
    }
    if (findings.hasWin()) {
        plan.copy(findings.win());
        sweep(effort / 4);
    }
}

/// A beam looks for wins and the proof raises the bound, in turns, each round with more effort.
void takeTurns(const PieceSpace &space, const Outline &outline, const PieceBound &bound,
               PieceGuide &guide, Findings &findings)
{
    constexpr int mostProvableBeans = 20;
    constexpr Range plannedBeans{9, 100};
    std::optional<PiecePlan> plan;
    if (guide.hasDistances() && plannedBeans.contains(static_cast<int>(space.beans().size()))
        && findings.begin(findings.budget().left() / 4)) {
        plan.emplace(space, outline, guide, findings.budget());
        if (!findings.budget().spend(0))
            plan.reset();
    }
    Random random(1);
    PieceProof proof(space, bound);
    qint64 effort = 20'000;
    for (int round = 0; !findings.isOver();
         ++round, effort = std::min(2 * effort, defaultBudget / 4)) {
        // Once plans have won, more of them find little. The tree's beams have other blind spots.
        const qint64 planned = !plan               ? 0
                               : findings.hasWin() ? std::min(effort, defaultBudget / 20)
                                                   : effort;
        if (plan)
            followPlans(space, bound, *plan, planned, random, findings);
        const qint64 share = std::max(effort / 4, effort - planned);
        const BeamShape shape{widthFor(share, space, findings),
                              findings.hasWin() ? 4 + round % 3 * 2 : round % 4 * 4};
        guide.setGreedy(!findings.hasWin() && round % 2 == 0);
        if (findings.begin(4 * share))
            searchPieceBeam(space, std::bind_front(&PieceGuide::rank, &guide), shape, findings);
        // A first win is not kept waiting for the bound.
        if (plan && round == 1 && findings.begin(findings.budget().left() / 3))
            takeBound(boundByTour(space, outline, guide, findings.budget()), findings);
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
    takeBound(bound.of(space.start()), findings);
    if (findings.begin(options.budget / 3)) {
        PieceGuide guide(space, *outline, bound, budget);
        takeTurns(space, *outline, bound, guide, findings);
    }
    return findings.result();
}

} // namespace beansnake
