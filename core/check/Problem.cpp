#include "core/check/Problem.h"

#include "core/check/PieceText.h"

#include <QCoreApplication>

namespace beansnake {

namespace {

struct ProblemText
{
    Q_DECLARE_TR_FUNCTIONS(ProblemText)

public:
    static QString of(const Problem &problem);
};

QString ProblemText::of(const Problem &problem)
{
    const int count = static_cast<int>(problem.cells.size());
    const Cell first = problem.cells.value(0);
    const QString place = QString("[%1, %2]").arg(first.x()).arg(first.y());

    switch (problem.code) {
    case Problem::Code::NoStart:
        return tr("The snake has no start.");
    case Problem::Code::TooManyStarts:
        return tr("There are %1 starts, and at most %2 are allowed.").arg(count).arg(maxStarts);
    case Problem::Code::NoRoom:
        return tr("The snake has no room: a classic game needs more open cells than the starting length, and there are %1.")
            .arg(problem.subject);
    case Problem::Code::UnpairedPortal:
        return count == 1 ? tr("Portal %1 at %2 has no twin.").arg(problem.subject, place)
                          : tr("Portal %1 is on the map %2 times instead of twice.")
                                .arg(problem.subject)
                                .arg(count);
    case Problem::Code::NoBeans:
        return tr("The goal is to eat all the beans, but there are none.");
    case Problem::Code::UnreachableBean:
        return count == 1 ? tr("The bean at %1 cannot be reached.").arg(place)
                          : tr("%Ln bean(s) cannot be reached, the first at %1.", nullptr, count)
                                .arg(place);
    case Problem::Code::PieceInClassic:
        return tr("Pieces, such as the one at %1, need the goal “Eat all beans to win”.")
            .arg(place);
    case Problem::Code::UnreachableBurrow:
        return tr("The burrow at %1 cannot be reached.").arg(place);
    case Problem::Code::ArrowLoop:
        return tr("The arrows at %1 form a ring, which the snake can never leave.").arg(place);
    case Problem::Code::LonePiece: {
        const auto tile = static_cast<Tile>(problem.subject.front().toLatin1());
        const auto partner = std::ranges::find_if(tileTable, [tile](const TileRow &row) {
            return arePartners(tile, static_cast<Tile>(row.character));
        });
        //: Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.
        return tr("“%1” at %2 has no “%3” to go with it.")
            .arg(PieceText::name(tile), place,
                 PieceText::name(static_cast<Tile>(partner->character)));
    }
    case Problem::Code::BlockedStart:
        return tr("Going straight on from the start at %1 crashes within three moves.").arg(place);
    case Problem::Code::BlockedPortal:
        return tr("Portal %1 at %2 can be entered from a side that leads into a crash.")
            .arg(problem.subject, place);
    case Problem::Code::DeadEndBean:
        return count == 1 ? tr("The bean at %1 has no way out for the snake.").arg(place)
                          : tr("%Ln bean(s) have no way out for the snake, the first at %1.",
                               nullptr, count)
                                .arg(place);
    case Problem::Code::SealedFloor:
        return count == 1 ? tr("The floor at %1 is sealed off.").arg(place)
                          : tr("%Ln floor cell(s) are sealed off, the first at %1.", nullptr, count)
                                .arg(place);
    case Problem::Code::StaleSolution:
        return tr("The stored solution does not win on its last move, so it is ignored.");
    case Problem::Code::UnknownKey:
        return tr("The key “%1” is not known to this version. It is kept, but has no effect.")
            .arg(problem.subject);
    case Problem::Code::FacingStarts:
        return tr("Two starts face each other closely, so their snakes would meet at once.");
    case Problem::Code::SealedStart:
        return tr("The start at %1 is walled off from the first, so their snakes can never meet.")
            .arg(place);
    case Problem::Code::TightTurns:
        return tr("At this speed, every way to %1 has two turns within %2 ms.")
            .arg(place, problem.subject);
    case Problem::Code::ImportNote:
        return problem.subject;
    }
    return {};
}

} // namespace

QString keyword(Problem::Code code)
{
    constexpr std::array keywords{
        "no-start",      "too-many-starts",  "no-room",          "unpaired-portal",
        "no-beans",      "unreachable-bean", "piece-in-classic", "unreachable-burrow",
        "blocked-start", "blocked-portal",   "dead-end-bean",    "sealed-floor",
        "arrow-loop",    "lone-piece",       "stale-solution",   "unknown-key",
        "import-note",   "facing-starts",    "tight-turns",      "sealed-start"};
    return keywords[static_cast<int>(code)];
}

QString describe(const Problem &problem)
{
    return ProblemText::of(problem);
}

QString describe(const QList<Problem> &problems)
{
    QStringList lines;
    for (const Problem &problem : problems)
        lines.append(describe(problem));
    return lines.join(u'\n');
}

} // namespace beansnake
