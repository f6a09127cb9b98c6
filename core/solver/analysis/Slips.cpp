#include "core/solver/analysis/Slips.h"

#include "core/solver/analysis/Errands.h"

namespace beansnake {

namespace {

struct Slip
{
    /// How many of the win's moves come before it.
    qsizetype after = 0;
    Errand way;
    std::optional<bool> loses;
};

std::vector<Slip> slipsFrom(const PieceSpace &space, const Moves &win, Budget &budget)
{
    constexpr std::size_t temptations = 3;
    // Listing them may only take a part of the effort.
    const qint64 end = budget.spent() + budget.left() / 4;
    Random random(1);
    std::vector<Slip> slips;
    std::vector<PieceSpace::Word> words(space.start().words().begin(), space.start().words().end());
    std::vector<PieceSpace::Word> next;
    bool hasJustTaken = true;
    for (qsizetype done = 0; done < win.size() && budget.spent() < end && !budget.isSpent();
         ++done) {
        const PieceSpace::Position position(space, words);
        budget.spend(4 * PieceSpace::costOf(words));
        for (const Direction move : allDirections) {
            if (move != win[done] && space.step(position, move, PieceSpace::wholeBody, next))
                slips.push_back({done, {{move}, next}});
        }
        for (Errand &errand :
             findErrands(space, words, hasJustTaken ? temptations : 0, random, budget)) {
            if (errand.moves.size() > 1)
                slips.push_back({done, std::move(errand)});
        }
        space.step(position, win[done], PieceSpace::wholeBody, next);
        const Cell head = PieceSpace::Position(space, next).head();
        hasJustTaken = position.hasBean(head) || position.hasKey(head);
        words.swap(next);
    }
    return slips;
}

/// Depth first, and false too once it has made that many tries.
bool canGoOn(const PieceSpace &space, PieceSpace::Words words, int moves, int &tries)
{
    if (moves == 0)
        return true;
    std::vector<PieceSpace::Word> next;
    return std::ranges::any_of(allDirections, [&](Direction move) {
        --tries;
        return tries > 0 && space.step({space, words}, move, PieceSpace::wholeBody, next)
               && canGoOn(space, next, moves - 1, tries);
    });
}

void judgeSlips(std::vector<Slip> &slips, const Moves &win, WinSearch &search, Budget &budget)
{
    for (qint64 effort = 4'000; effort < 2 * budget.left() && !budget.isSpent(); effort *= 4) {
        for (Slip &slip : slips) {
            if (slip.loses || budget.isSpent())
                continue;
            const Moves opening = win.first(slip.after) + slip.way.moves;
            // Playing the opening and the rest of a win takes this much at the least.
            const qint64 share = effort + 50 * win.size();
            if (search.findAfter(opening, 0, share / 2))
                slip.loses = false;
            else if (const WinSearch::Outcome outcome = search.decide(opening, share);
                     outcome.win || outcome.isRefuted)
                slip.loses = outcome.isRefuted;
        }
    }
}

} // namespace

Slips trySlips(const Game &game, const Moves &win, int quietMoves, WinSearch &search,
               Budget &budget)
{
    const PieceSpace space(game);
    std::vector<Slip> slips = slipsFrom(space, win, budget);
    judgeSlips(slips, win, search, budget);

    QMap<qsizetype, bool> isForced;
    QSet<qsizetype> quiet;
    // Quiet ones rank first, and then short ones.
    std::optional<std::pair<bool, qsizetype>> earliest;
    Slips found;
    for (const Slip &slip : slips) {
        const bool loses = slip.loses.value_or(false);
        if (slip.way.moves.size() == 1)
            isForced[slip.after] = isForced.value(slip.after, true) && loses;
        if (!loses)
            continue;
        int tries = 5'000;
        const bool isQuiet = canGoOn(space, slip.way.words, quietMoves, tries);
        if (isQuiet)
            quiet.insert(slip.after);
        if (const std::pair rank(!isQuiet, slip.after + slip.way.moves.size());
            !earliest || rank < *earliest) {
            earliest = rank;
            found.earliestLoss = win.first(slip.after) + slip.way.moves;
        }
    }
    found.forcedSteps = static_cast<int>(std::ranges::count(isForced, true));
    found.quietLosses = static_cast<int>(quiet.size());
    return found;
}

} // namespace beansnake
