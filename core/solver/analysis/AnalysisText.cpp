#include "core/solver/analysis/AnalysisText.h"

namespace beansnake {

QString AnalysisText::orders(const Found<Moves> &orders)
{
    const int count = static_cast<int>(orders.items.size());
    if (count == 1)
        return orders.isComplete ? tr("Only one order of the beans wins.")
                                 : tr("Not sure: no other order of the beans was found.");
    return orders.isComplete ? tr("Exactly %Ln order(s) of the beans win.", nullptr, count)
                             : tr("At least %Ln order(s) of the beans win.", nullptr, count);
}

QString AnalysisText::idle(const Found<Cell> &idle, const Level &level)
{
    const int count = static_cast<int>(idle.items.size());
    if (!hasPieces(level.map))
        return tr("The level has no pieces.");
    if (count == 0)
        return idle.isComplete ? tr("Every piece changes the fewest moves.")
                               : tr("Not sure: no piece was proved to change nothing.");
    return idle.isComplete
               ? tr("%Ln piece(s) can each go without changing the fewest moves.", nullptr, count)
               : tr("At least %Ln piece(s) can each go without changing the fewest moves.", nullptr,
                    count);
}

QString AnalysisText::fixes(const Found<Variant> &fixes)
{
    if (!fixes.items.isEmpty())
        return tr("Any one of these changes makes it winnable:");
    return fixes.isComplete ? tr("No single change makes it winnable.")
                            : tr("Not sure: no single change was found that makes it winnable.");
}

QString AnalysisText::harder(const Found<Variant> &harder)
{
    if (harder.items.isEmpty())
        return tr("No single change was found that makes the shortest win longer.");
    return harder.isComplete ? tr("These changes lengthen the shortest win most:")
                             : tr("Of the changes tried, these lengthen the shortest win most:");
}

QString AnalysisText::difficulty(const Difficulty &difficulty)
{
    QStringList lines{
        tr("Estimated difficulty: %L1 of %L2.").arg(difficulty.grade).arg(difficultyRange.max),
        tr("Par: %L1. Forced moves: %L2. Uses of pieces: %L3.")
            .arg(difficulty.par)
            .arg(difficulty.forcedSteps)
            .arg(difficulty.pieceUses)};
    const int lostIn = static_cast<int>(difficulty.earliestLoss.size());
    if (difficulty.quietLosses > 0) {
        lines << tr("It can be lost unnoticed in %Ln move(s).", nullptr, lostIn)
              << tr("%Ln move(s) of the win offer such a mistake.", nullptr,
                    difficulty.quietLosses);
    } else {
        lines << (lostIn > 0
                      ? tr("It can be lost in %Ln move(s), but it soon shows.", nullptr, lostIn)
                      : tr("No trap was found."));
    }
    if (difficulty.turnMs > 0) {
        lines << (difficulty.isHurryProved ? tr("Every win has two turns within %L1 ms.")
                                           : tr("The calmest win found has turns %L1 ms apart."))
                     .arg(difficulty.turnMs);
    } else if (difficulty.isTimed) {
        lines << tr("Turns can be %L1 ms or more apart.").arg(Difficulty::unhurriedMs);
    }
    return lines.join(u'\n');
}

} // namespace beansnake
