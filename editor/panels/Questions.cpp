#include "editor/panels/Questions.h"

#include "core/solver/analysis/AnalysisText.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Orders.h"
#include "core/solver/round/RoundRepair.h"

namespace beansnake {

const char *Questions::keyword(Question question)
{
    constexpr std::array keywords{"otherWays",  "idlePieces", "harder",
                                  "difficulty", "whyNot",     "giveARound"};
    return keywords[static_cast<int>(question)];
}

QString Questions::text(Question question)
{
    constexpr std::array texts{QT_TR_NOOP("Is there another way?"),
                               QT_TR_NOOP("Does every piece matter?"),
                               QT_TR_NOOP("Make it harder"),
                               QT_TR_NOOP("How hard is it?"),
                               QT_TR_NOOP("Why not?"),
                               QT_TR_NOOP("Give it a round")};
    return tr(texts[static_cast<int>(question)]);
}

qint64 Questions::budgetFor(Question question)
{
    // These two nearly always spend all that they have.
    return question == Question::Harder || question == Question::GiveARound ? defaultBudget * 3 / 4
                                                                            : defaultBudget;
}

Reply Questions::answer(Question question, const Level &level, const Solution &solution,
                        Budget &budget)
{
    constexpr int mostOrders = 20;
    switch (question) {
    case Question::OtherWays: {
        const Found<Moves> orders = findOrders(level, solution, mostOrders, budget);
        return {.text = std::bind_front(AnalysisText::orders, orders), .ways = orders.items};
    }
    case Question::IdlePieces: {
        const Found<Cell> idle = findIdlePieces(level, solution, budget);
        return {.text = std::bind_front(AnalysisText::idle, idle, level), .cells = idle.items};
    }
    case Question::Harder: {
        const Found<Variant> harder = findHarder(level, solution, budget);
        return withChanges(std::bind_front(AnalysisText::harder, harder), harder, level);
    }
    case Question::Difficulty: {
        const int difficulty = estimateDifficulty(level, budget);
        return {std::bind_front(AnalysisText::difficulty, difficulty, budget.isSpent())};
    }
    case Question::WhyNot: {
        const Found<Variant> fixes = findFixes(level, solution, budget);
        return withChanges(std::bind_front(AnalysisText::fixes, fixes), fixes, level);
    }
    case Question::GiveARound:
        break;
    }
    return wallChanges(level, budget);
}

Reply Questions::run(const Moves &moves, const QString &player)
{
    const auto text = [player, count = static_cast<int>(moves.size())] {
        return player.isEmpty()
                   ? tr("The replay's %Ln move(s) are drawn in red.", nullptr, count)
                   : tr("%1 made the %Ln move(s) drawn in red.", nullptr, count).arg(player);
    };
    return {.text = text, .otherWay = moves};
}

Reply Questions::comparison(const Level &level, const Moves &own, const Moves &shortest)
{
    const int more = static_cast<int>(own.size() - shortest.size());
    const bool isSameOrder = beanOrder(level, own) == beanOrder(level, shortest);
    const auto text = [more, isSameOrder] {
        return (more > 0
                    ? tr("Your win, drawn in red, took %Ln move(s) more than the shortest known.",
                         nullptr, more)
                    : tr("Your win, drawn in red, is as short as any known."))
               + u'\n'
               + (isSameOrder ? tr("Both eat the beans in the same order.")
                              : tr("It eats the beans in another order."));
    };
    return {.text = text, .otherWay = own};
}

Reply Questions::withChanges(Words text, const Found<Variant> &found, const Level &level)
{
    Reply reply{std::move(text)};
    for (const Variant &variant : found.items) {
        const auto words = [variant, level] {
            const Solution &solution = variant.solution;
            return solution.verdict == Verdict::Optimal
                       ? tr("%1: %Ln move(s)", nullptr, static_cast<int>(solution.moves.size()))
                             .arg(describe(variant, level))
                       : tr("%1: %L2 to %L3 moves")
                             .arg(describe(variant, level))
                             .arg(solution.lowerBound)
                             .arg(solution.moves.size());
        };
        reply.proposals.append({words, variant.appliedTo(level),
                                variant.changesMap() ? QList{variant.cell} : QList<Cell>()});
    }
    return reply;
}

Reply Questions::wallChanges(const Level &level, Budget &budget)
{
    const std::optional<QList<Cell>> cells = findWallChanges(level, budget);
    if (!cells)
        return {[] { return tr("No wall changes were found that give it a round."); }};
    Level changed = level;
    changed.map = withWallsChanged(level.map, *cells);
    const int count = static_cast<int>(cells->size());
    return {.text = [] { return tr("The fewest changes found that give it a round:"); },
            .cells = *cells,
            .proposals = {{[count] { return tr("Add or remove %Ln wall(s)", nullptr, count); },
                           changed, *cells}}};
}

} // namespace beansnake
