#include "core/solver/analysis/AnalysisText.h"

#include "core/solver/analysis/Difficulty.h"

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

QString AnalysisText::difficulty(int difficulty, bool wasCutShort)
{
    if (wasCutShort && difficulty < difficultyRange.max)
        return tr("Estimated difficulty: at least %L1 of %L2.")
            .arg(difficulty)
            .arg(difficultyRange.max);
    constexpr std::array remarks{
        QT_TR_NOOP("Going for the nearest bean usually wins."),
        QT_TR_NOOP("A few second tries are enough."), QT_TR_NOOP("It takes a good deal of trying."),
        QT_TR_NOOP("Only the most patient simulated player wins."),
        QT_TR_NOOP("Even the most patient simulated player usually fails.")};
    return tr("Estimated difficulty: %L1 of %L2. %3")
        .arg(difficulty)
        .arg(difficultyRange.max)
        .arg(tr(remarks[difficulty - difficultyRange.min]));
}

} // namespace beansnake
