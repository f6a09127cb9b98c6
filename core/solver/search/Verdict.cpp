#include "core/solver/search/Verdict.h"

#include "core/check/PieceText.h"

#include <QCoreApplication>

namespace beansnake {

namespace {

struct VerdictText
{
    Q_DECLARE_TR_FUNCTIONS(VerdictText)

public:
    static QString headline(const Solution &solution);
    static QString details(const Solution &solution);

private:
    static QString attempt(const Solution &solution);
};

QString VerdictText::headline(const Solution &solution)
{
    const int moves = static_cast<int>(solution.moves.size());
    switch (solution.verdict) {
    case Verdict::Optimal:
        return tr("Yes, in %Ln move(s), the fewest possible", nullptr, moves);
    case Verdict::Winnable:
        return tr("Yes, in %Ln move(s)", nullptr, moves);
    case Verdict::Unwinnable:
        return tr("No");
    case Verdict::Unknown:
        break;
    }
    return tr("Not sure");
}

QString VerdictText::details(const Solution &solution)
{
    if (solution.verdict == Verdict::Optimal)
        return {};
    if (solution.verdict == Verdict::Winnable)
        return tr("There may be a shorter way, but none under %Ln move(s).", nullptr,
                  solution.lowerBound);
    if (solution.reason.blamesDens)
        return tr(
            "Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.");
    const QString dens = solution.reason.cells.isEmpty()
                             ? QString()
                             : u' ' + tr("Each marked cell is the only way to some beans.");
    switch (solution.reason.code) {
    case Reason::Code::LevelError:
        return describe(solution.reason.error);
    case Reason::Code::NoWayToTurn:
        return tr("The snake cannot turn round to get to %Ln bean(s).", nullptr,
                  static_cast<int>(solution.reason.cells.size()));
    case Reason::Code::DeadEnds:
        return tr("Two dead ends hold beans, and the snake cannot come back out of either.");
    case Reason::Code::NoRoomToGrow:
        return tr("The snake grows too long for the room that there is.") + dens;
    case Reason::Code::Colours:
        return tr(
            "The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.");
    case Reason::Code::EveryRouteFails:
        return tr("Every route was tried, and on each the snake gets in its own way.") + dens;
    case Reason::Code::KeyBehindDoor:
        return tr("The marked key lies behind its own door.");
    case Reason::Code::PlateBehindGate:
        return tr("The marked plate lies behind its own gate.");
    case Reason::Code::NeverOpens:
        //: Such as “Ring door”.
        return tr("“%1” is in the way, and nothing that the snake can reach opens it.")
            .arg(PieceText::name(solution.reason.piece));
    case Reason::Code::PieceInTheWay:
        return PieceText::blame(kindOf(solution.reason.piece));
    case Reason::Code::PiecesTogether:
        return tr(
            "It could be won without the marked pieces, but together they block every route.");
    case Reason::Code::BudgetSpent:
        break;
    }
    return tr("The search found no win, and no proof that there is none.") + attempt(solution);
}

QString VerdictText::attempt(const Solution &solution)
{
    if (solution.attempt.isEmpty())
        return {};
    const QString moves = tr("%Ln move(s)", nullptr, static_cast<int>(solution.attempt.size()));
    //: %1 is such as “12 moves”.
    const QString eaten =
        tr("Its best attempt ate %Ln bean(s) in %1.", nullptr, solution.beansEaten);
    return u' ' + eaten.arg(moves) + u' '
           + (solution.reason.cells.isEmpty() ? tr("It did not get to the burrow.")
                                              : tr("It left %Ln bean(s).", nullptr,
                                                   static_cast<int>(solution.reason.cells.size())));
}

} // namespace

QString keyword(Verdict verdict)
{
    constexpr std::array keywords{"optimal", "winnable", "unwinnable", "unknown"};
    return keywords[static_cast<int>(verdict)];
}

QString keyword(const Reason &reason)
{
    constexpr std::array keywords{"",
                                  "no-way-to-turn",
                                  "dead-ends",
                                  "no-room-to-grow",
                                  "colour-count",
                                  "every-route-fails",
                                  "key-behind-door",
                                  "plate-behind-gate",
                                  "never-opens",
                                  "-in-the-way",
                                  "pieces-together",
                                  "budget-spent"};
    if (reason.code == Reason::Code::PieceInTheWay)
        return PieceText::keyword(kindOf(reason.piece)) + keywords[static_cast<int>(reason.code)];
    return reason.code == Reason::Code::LevelError ? keyword(reason.error.code)
                                                   : keywords[static_cast<int>(reason.code)];
}

QString headline(const Solution &solution)
{
    return VerdictText::headline(solution);
}

QString details(const Solution &solution)
{
    return VerdictText::details(solution);
}

} // namespace beansnake
