#include "app/cli/SearchCommands.h"

#include "app/cli/Report.h"
#include "core/check/LevelCheck.h"
#include "core/formats/json/LevelJson.h"
#include "core/solver/analysis/AnalysisText.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Losses.h"
#include "core/solver/analysis/Needs.h"
#include "core/solver/analysis/Orders.h"
#include "core/solver/analysis/Precedence.h"
#include "core/solver/round/Round.h"

namespace beansnake {

namespace {

void printLines(const QStringList &lines)
{
    for (const QString &line : lines) {
        if (!line.isEmpty())
            console::printLine(line);
    }
}

ExitStatus statusOf(const Solution &solution)
{
    if (solution.isWin())
        return ExitStatus::Fine;
    return solution.verdict == Verdict::Unwinnable ? ExitStatus::LevelError : ExitStatus::Undecided;
}

Json cellJson(Cell cell)
{
    return Json::list(std::array{cell.x(), cell.y()});
}

} // namespace

ExitStatus SearchCommands::solve(const Invocation &invocation)
{
    const std::optional<Level> level = levelOf(invocation);
    if (!level)
        return ExitStatus::BadCall;
    const qint64 limit = invocation.budget.value_or(defaultBudget);
    Level eatAll = *level;
    eatAll.goal = Goal::EatAll;
    // A level with an error has no game to play the moves in.
    const bool hasError = !findErrors(*level).isEmpty() || !findErrors(eatAll).isEmpty();
    const Moves before = hasError ? Moves() : invocation.moves.value_or(Moves());
    const std::optional<Game> game =
        before.isEmpty() ? std::nullopt : std::optional(gameAfter(*level, before));
    if (game && game->state() != GameState::Playing) {
        console::printError(
            tr("Move %1 of --after ends the game, so there is nothing left to solve.")
                .arg(game->steps()));
        return ExitStatus::BadCall;
    }
    const Solution solution = game ? beansnake::solve(*game, {.budget = limit})
                                   : beansnake::solve(*level, {.budget = limit});

    Json::Members tally{{"states", solution.states}, {"verdict", keyword(solution.verdict)}};
    QString lost;
    if (invocation.moves && solution.verdict == Verdict::Unwinnable) {
        Budget budget(2 * std::min(limit, std::numeric_limits<qint64>::max() / 4), {});
        const int lostAt = findLostAt(*level, before, budget);
        tally.prepend({"lostAt", lostAt});
        lost = lostAt > 0 ? tr("It was lost by move %1.").arg(lostAt) : QString();
    }
    if (invocation.json && solution.isWin()) {
        console::printJson(Json::Members{{"lowerBound", solution.lowerBound},
                                         {"solution", moveLetters(solution.moves)}}
                           + tally);
    } else if (invocation.json) {
        console::printJson(Json::Members{{"cells", Json::cells(solution.reason.cells)},
                                         {"message", details(solution)},
                                         {"reason", keyword(solution.reason)}}
                           + tally);
    } else {
        printLines({tr("Can it be won? %1").arg(headline(solution)), details(solution), lost,
                    moveLetters(solution.moves)});
    }
    return statusOf(solution);
}

ExitStatus SearchCommands::analyse(const Invocation &invocation)
{
    const std::optional<Level> level = levelOf(invocation);
    if (!level)
        return ExitStatus::BadCall;
    const qint64 limit = invocation.budget.value_or(defaultBudget);
    const Solution solution = beansnake::solve(*level, {.budget = limit});
    // Each question has the whole budget, as in the editor.
    const auto ask = [limit](auto question) {
        Budget budget(limit, {});
        return question(budget);
    };
    const auto orders = ask([&](Budget &budget) {
        return findOrders(*level, solution, invocation.mostOrders, budget);
    });
    const auto idle = ask([&](Budget &budget) { return findIdlePieces(*level, solution, budget); });
    QList<Cell> needed;
    QList<Json> bypasses;
    QList<Json> before;
    if (solution.isWin()) {
        for (const Need &need : ask([&](Budget &budget) {
                 return findNeeds(*level, solution.moves, partsOf(*level, false), budget);
             })) {
            needed += need.isProved ? need.cells : QList<Cell>();
            for (const Cell cell : need.bypass.isEmpty() ? QList<Cell>() : need.cells)
                bypasses.append(Json::object(
                    {{"cell", cellJson(cell)}, {"solution", moveLetters(need.bypass)}}));
        }
        for (const Precedence &pair : ask([&](Budget &budget) {
                                          return findPrecedences(*level, solution.moves, budget);
                                      }).items)
            before.append(Json::cells({pair.first, pair.second}));
    }
    const auto fixes = ask([&](Budget &budget) { return findFixes(*level, solution, budget); });
    const auto difficulty = ask([&](Budget &budget) {
        return solution.isWin() ? estimateDifficulty(*level, solution, budget) : Difficulty();
    });

    if (invocation.json) {
        Json::Members members{
            {"allOrders", orders.isComplete},
            {"before", Json::list(before)},
            {"bypasses", Json::list(bypasses)},
            {"fixes", Json::list(fixes.items,
                                 [&](const Variant &fix) {
                                     return levelToJson(fix.appliedTo(*level)).onOneLine();
                                 })},
            {"idle", Json::cells(idle.items)},
            {"needed", Json::cells(needed)},
            {"verdict", keyword(solution.verdict)},
            {"wins", Json::list(orders.items, moveLetters)}};
        if (solution.isWin())
            members.insert(3, {"difficulty", difficulty.grade});
        console::printJson(members);
        return statusOf(solution);
    }
    printLines({tr("Can it be won? %1").arg(headline(solution)), details(solution)});
    if (solution.isWin()) {
        printLines({AnalysisText::orders(orders)});
        for (const Moves &win : orders.items)
            printLines({"  " + moveLetters(win)});
        if (!needed.isEmpty())
            printLines({tr("Every win uses: %1").arg(Json::cells(needed).text())});
        for (const Json &bypass : std::as_const(bypasses))
            printLines({tr("Not needed: %1").arg(bypass.text())});
        if (!before.isEmpty())
            printLines({tr("Forced orders: %1").arg(Json::list(before).text())});
        printLines({AnalysisText::idle(idle, *level),
                    idle.items.isEmpty() ? QString() : "  " + Json::cells(idle.items).text(),
                    AnalysisText::difficulty(difficulty)});
    } else if (solution.verdict == Verdict::Unwinnable) {
        printLines({AnalysisText::fixes(fixes)});
        for (const Variant &fix : fixes.items)
            printLines(
                {"  " + describe(fix, *level)
                 + (fix.changesMap() ? QString(" [%1,%2]").arg(fix.cell.x()).arg(fix.cell.y())
                                     : QString())});
    }
    return statusOf(solution);
}

ExitStatus SearchCommands::fill(const Invocation &invocation)
{
    const std::optional<Level> level = levelOf(invocation);
    if (!level)
        return ExitStatus::BadCall;
    Budget budget(invocation.budget.value_or(defaultBudget), {});
    const RoundAnswer answer = findRound(*level, budget);
    const Cell from = answer.cells.value(0);
    const Json fromJson = cellJson(from);
    if (invocation.json && answer.hasRound())
        console::printJson({{"from", fromJson},
                            {"moves", moveLetters(answer.moves)},
                            {"verdict", verdictKeyword(answer)}});
    else if (invocation.json)
        console::printJson({{"cells", Json::cells(answer.cells)},
                            {"message", details(answer)},
                            {"reason", reasonKeyword(answer)},
                            {"verdict", verdictKeyword(answer)}});
    else
        printLines({tr("Can it be filled? %1").arg(headline(answer)), details(answer),
                    answer.hasRound()        ? fromJson.text() + u' ' + moveLetters(answer.moves)
                    : answer.cells.isEmpty() ? QString()
                                             : Json::cells(answer.cells).text()});
    if (answer.hasRound())
        return ExitStatus::Fine;
    return answer.code == RoundAnswer::Code::BudgetSpent ? ExitStatus::Undecided
                                                         : ExitStatus::LevelError;
}

} // namespace beansnake
