#include "editor/panels/Questions.h"

#include "core/solver/analysis/AnalysisText.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Orders.h"
#include "core/solver/round/Round.h"
#include "core/solver/round/RoundRepair.h"
#include "editor/panels/TrickReplies.h"

namespace beansnake {

namespace {

struct Asking
{
    const char *keyword;
    Symbol symbol;
    const char *text;
};

/// In the order of the questions.
constexpr std::array askings{
    Asking{"story", Symbol::Steps, QT_TRANSLATE_NOOP("Questions", "The story of this win")},
    Asking{"needed", Symbol::Flag, QT_TRANSLATE_NOOP("Questions", "Is it needed?")},
    Asking{"first", Symbol::Key, QT_TRANSLATE_NOOP("Questions", "What must come first?")},
    Asking{"lost", Symbol::Undo, QT_TRANSLATE_NOOP("Questions", "Where is it lost?")},
    Asking{"otherWays", Symbol::Forward, QT_TRANSLATE_NOOP("Questions", "Is there another way?")},
    Asking{"difficulty", Symbol::Speed, QT_TRANSLATE_NOOP("Questions", "How hard is it?")},
    Asking{"harder", Symbol::Grow, QT_TRANSLATE_NOOP("Questions", "Make it harder")},
    Asking{"whyNot", Symbol::Hint, QT_TRANSLATE_NOOP("Questions", "Why not?")},
    Asking{"fair", Symbol::Trophy, QT_TRANSLATE_NOOP("Questions", "Is it fair?")},
    Asking{"whyNoRound", Symbol::Hint, QT_TRANSLATE_NOOP("Questions", "Show why")},
    Asking{"giveARound", Symbol::Restart, QT_TRANSLATE_NOOP("Questions", "Give it a round")},
};

} // namespace

const char *Questions::keyword(Question question)
{
    return askings[static_cast<int>(question)].keyword;
}

Symbol Questions::symbol(Question question)
{
    return askings[static_cast<int>(question)].symbol;
}

QString Questions::text(Question question)
{
    return tr(askings[static_cast<int>(question)].text);
}

qint64 Questions::budgetFor(Question question)
{
    // These two nearly always spend all that they have.
    return question == Question::Harder || question == Question::GiveARound ? defaultBudget * 3 / 4
                                                                            : defaultBudget;
}

Reply Questions::answer(Question question, const Level &level, const Solution &solution,
                        Budget &budget, const Show &show)
{
    constexpr int mostOrders = 20;
    switch (question) {
    case Question::OtherWays: {
        const Found<Moves> orders = findOrders(level, solution, mostOrders, budget);
        return {.text = std::bind_front(AnalysisText::orders, orders), .ways = orders.items};
    }
    case Question::Story:
        return TrickReplies::story(level, solution.moves);
    case Question::Needed: {
        const auto soFar = [&](const QList<Need> &needs) {
            show(TrickReplies::needs(level, needs, false));
        };
        return TrickReplies::needs(
            level, findNeeds(level, solution.moves, partsOf(level, true), budget, soFar), true);
    }
    case Question::First:
        return forcedOrders(level, solution.moves, budget, show);
    case Question::Lost: {
        const QList<Cell> dead = findDeadCells(level);
        const auto soFar = [&](const QList<Moves> &traps) {
            show(TrickReplies::losses(level, dead, traps, false));
        };
        soFar({});
        const Found<Moves> traps = findTraps(level, budget, soFar);
        return TrickReplies::losses(level, dead, traps.items, traps.isComplete);
    }
    case Question::Fair: {
        const auto soFar = [&](const Fairness &shares) { show(fairness(shares, false)); };
        return fairness(measureFairness(level, budget, soFar), true);
    }
    case Question::WhyNoRound:
        return {.text = [] { return tr("The marked cells show it."); },
                .marks = {.blamed = findRound(level, budget).cells}};
    case Question::Harder: {
        const Found<Variant> harder = findHarder(level, solution, budget);
        return withChanges(std::bind_front(AnalysisText::harder, harder), harder, level);
    }
    case Question::Difficulty: {
        const Difficulty difficulty = estimateDifficulty(level, solution, budget);
        return {.text = std::bind_front(AnalysisText::difficulty, difficulty),
                .marks = {.noted = difficulty.cells}};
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

Reply Questions::run(const Level &level, const Moves &moves, const QString &player)
{
    const auto text = [player, count = static_cast<int>(moves.size())] {
        return player.isEmpty()
                   ? tr("The replay's %Ln move(s) are drawn in red.", nullptr, count)
                   : tr("%1 made the %Ln move(s) drawn in red.", nullptr, count).arg(player);
    };
    return {.text = text, .marks = {.otherRoute = Route::of(gameAfter(level, {}), moves)}};
}

Reply Questions::forcedOrders(const Level &level, const Moves &win, Budget &budget,
                              const Show &show)
{
    constexpr qsizetype mostExplained = 20;
    const auto soFar = [&](const QList<Precedence> &pairs) {
        show(TrickReplies::precedences(level, directOnes(pairs), false));
    };
    const Found<Precedence> all = findPrecedences(level, win, budget, soFar);
    QList<Precedence> direct = directOnes(all.items);
    for (Precedence &pair : std::span(direct).first(std::min(direct.size(), mostExplained)))
        pair.cause = findCause(level, pair, budget);
    return TrickReplies::precedences(level, direct, all.isComplete);
}

Reply Questions::withChanges(Words text, const Found<Variant> &found, const Level &level)
{
    Reply reply{std::move(text)};
    for (const Variant &variant : found.items) {
        const auto words = [variant, level] {
            const Solution &solution = variant.solution;
            const QString change = variant.changesMap()
                                       ? atCell(describe(variant, level), variant.cell)
                                       : describe(variant, level);
            return solution.verdict == Verdict::Optimal
                       ? tr("%1: %Ln move(s)", nullptr, static_cast<int>(solution.moves.size()))
                             .arg(change)
                       : tr("%1: %L2 to %L3 moves")
                             .arg(change)
                             .arg(solution.lowerBound)
                             .arg(solution.moves.size());
        };
        reply.rows.append(
            {.text = words,
             .marks = {.noted = variant.changesMap() ? QList{variant.cell} : QList<Cell>()},
             .change = variant.appliedTo(level)});
        reply.marks.noted += reply.rows.last().marks.noted;
    }
    return reply;
}

Reply Questions::fairness(const Fairness &fairness, bool isComplete)
{
    Reply reply{.marks = {.blamed = fairness.outliers()}, .hidesRoute = true};
    for (qsizetype start = 0; start < fairness.starts.size(); ++start) {
        const Cell cell = fairness.starts[start];
        const auto words = [start, records = fairness.records[start]] {
            QStringList shares;
            for (const Fairness::Record record : records)
                shares.append(record.rounds > 0
                                  ? tr("%L1%").arg(qRound(100.0 * record.wins / record.rounds))
                                  : "–");
            return tr("Start %L1: %2").arg(start + 1).arg(shares.join(" · "));
        };
        reply.rows.append({words,
                           reply.marks.blamed.contains(cell) ? Symbol::Warning : Symbol::None,
                           {.noted = {cell}}});
    }
    // With fewer, not even a start that never wins would stand out.
    constexpr int fewestRounds = 120;
    reply.text = [isUnfair = !reply.marks.blamed.isEmpty(), isComplete, rounds = fairness.rounds] {
        const QString verdict = isUnfair ? tr("No: the marked starts win too often or too seldom.")
                                : !isComplete ? QString()
                                : rounds < fewestRounds
                                    ? tr("Too few rounds were played to tell.")
                                    : tr("Yes, as far as these rounds can tell.");
        QStringList modes;
        for (const ModeRow &row : modeTable)
            modes.append(modeText(row.title));
        const QString shares =
            tr("Each start’s share of the wins in %Ln round(s) among computers:", nullptr, rounds);
        return QStringList{verdict, shares, modes.join(" · ")}.join(u' ').trimmed();
    };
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
            .rows = {{.text = [count] { return tr("Add or remove %Ln wall(s)", nullptr, count); },
                      .marks = {.noted = *cells},
                      .change = changed}},
            .marks = {.noted = *cells}};
}

} // namespace beansnake
