#include "editor/panels/TrickReplies.h"

#include "core/check/PieceText.h"
#include "core/solver/analysis/Story.h"

namespace beansnake {

QString atCell(const QString &name, Cell cell)
{
    return QString("%1 [%2,\u00a0%3]").arg(name).arg(cell.x()).arg(cell.y());
}

QString TrickReplies::nameAt(const Map &map, Cell cell)
{
    const Tile tile = map.at(cell);
    return atCell(isPiece(tile)    ? PieceText::name(tile)
                  : isPortal(tile) ? tr("Portals")
                                   : tr("Bean"),
                  cell);
}

Reply TrickReplies::needs(const Level &level, const QList<Need> &needs, bool isFinal)
{
    const auto spare =
        static_cast<int>(std::ranges::count_if(needs, std::not_fn(&Moves::isEmpty), &Need::bypass));
    const bool isSure = std::ranges::none_of(needs, &Need::isOpen);
    Reply reply{[spare, isSure] {
        return spare > 0 ? tr("The level can be won without %Ln of them. Click one to see how.",
                              nullptr, spare)
               : isSure  ? tr("Every win uses them all.")
                         : tr("No way round any of them has been found.");
    }};
    for (const Need &need : needs) {
        const auto text = [need, isFinal, map = level.map] {
            const QString name = nameAt(map, need.cells.first());
            return need.isProved   ? tr("%1: needed").arg(name)
                   : need.isOpen() ? (isFinal ? tr("%1: not sure") : "%1…").arg(name)
                                   : tr("%1: %Ln move(s) without it", nullptr,
                                        static_cast<int>(need.bypass.size()))
                                         .arg(name);
        };
        Row row{text,
                need.isProved   ? Symbol::Fine
                : need.isOpen() ? Symbol::None
                                : Symbol::Warning,
                {},
                need.bypass};
        row.piece = need.cells.first();
        (need.bypass.isEmpty() ? row.marks.noted : row.marks.blamed) = need.cells;
        reply.marks.blamed += row.marks.blamed;
        reply.marks.noted += need.isProved ? need.cells : QList<Cell>();
        reply.rows.append(row);
    }
    // What the designer may not expect comes first.
    std::stable_partition(reply.rows.begin(), reply.rows.end(),
                          [](const Row &row) { return !row.way.isEmpty(); });
    return reply;
}

Reply TrickReplies::precedences(const Level &level, const QList<Precedence> &direct,
                                bool isComplete)
{
    Reply reply{[isComplete, isEmpty = direct.isEmpty()] {
        if (isEmpty)
            return isComplete ? tr("Nothing: any bean or key can come before any other.")
                              : tr("No forced order has been proved.");
        return isComplete ? tr("Every win follows the arrows.")
                          : tr("Every win follows the arrows, and there may be more.");
    }};
    reply.hidesRoute = true;
    for (const Precedence &pair : direct) {
        const auto text = [pair, map = level.map] {
            const QString line =
                tr("%1 before %2").arg(nameAt(map, pair.first), nameAt(map, pair.second));
            return pair.cause == Precedence::Cause::Other ? line
                   : pair.cause == Precedence::Cause::TooLong
                       ? line + u'\n' + tr("Otherwise the snake is too long.")
                       : line + u'\n' + tr("Otherwise the snake is too short.");
        };
        reply.rows.append({.text = text, .marks = {.orders = {{pair.first, pair.second}}}});
        reply.marks.orders += reply.rows.last().marks.orders;
    }
    return reply;
}

Reply TrickReplies::story(const Level &level, const Moves &moves)
{
    Reply reply{[] { return tr("Click a line to go to its move."); }};
    const QList<Beat> beats = storyOf(level, moves);
    for (auto first = beats.begin(); first != beats.end();) {
        // Three or more beans in a row are one line.
        auto end = std::find_if(first, beats.end(),
                                [](const Beat &beat) { return beat.kind != Beat::Kind::Eat; });
        end = end - first > 2 ? end : first + 1;
        const Beat last = *(end - 1);
        const Symbol symbol = last.kind == Beat::Kind::Eat           ? Symbol::Bean
                              : last.kind == Beat::Kind::TakeKey     ? Symbol::Key
                              : last.kind == Beat::Kind::EnterBurrow ? Symbol::Flag
                                                                     : Symbol::Steps;
        const auto text = [from = first->number, last] {
            return from < last.number ? tr("Eat beans %L1 to %L2").arg(from).arg(last.number)
                                      : describe(last);
        };
        Row &row = reply.rows.emplace_back(
            Row{.text = text, .symbol = symbol, .way = moves, .move = last.moves});
        for (; first != end; ++first)
            row.marks.noted.append(first->cell);
    }
    return reply;
}

Reply TrickReplies::losses(const Level &level, const QList<Cell> &dead, const QList<Moves> &traps,
                           bool isComplete)
{
    Reply reply{[hasDeadCells = !dead.isEmpty(), hasTraps = !traps.isEmpty(), isComplete] {
        return (hasDeadCells ? tr("A box on a red cell never helps again.") + u'\n' : QString())
               + (hasTraps     ? tr("After these early moves no win is left:")
                  : isComplete ? tr("Going straight for the first few things loses nothing.")
                               : tr("No early move has been proved to lose."));
    }};
    reply.hidesRoute = true;
    reply.marks.blamed = dead;
    for (const Moves &trap : traps) {
        reply.rows.append(losingMove(level, trap));
        reply.marks.crossed += reply.rows.last().marks.crossed;
    }
    return reply;
}

Reply TrickReplies::ownWin(const Level &level, const Moves &own, const Moves &shortest,
                           const QList<Cell> &trick)
{
    const int more = static_cast<int>(own.size() - shortest.size());
    const bool isSame = isSameWay(storyOf(level, own), storyOf(level, shortest));
    const QSet<Cell> used = cellsUsedBy(level, own);
    const QSet<Cell> usual = cellsUsedBy(level, shortest);
    const auto isIn = [](const QSet<Cell> &cells, const QList<Cell> &part) {
        return std::ranges::any_of(part, [&](Cell cell) { return cells.contains(cell); });
    };
    QList<Cell> skipped = isIn(used, trick) ? QList<Cell>() : trick;
    const bool skipsTrick = !skipped.isEmpty();
    for (const Need &part : partsOf(level, true)) {
        if (skipped.isEmpty() && isIn(usual, part.cells) && !isIn(used, part.cells))
            skipped = part.cells;
    }

    Reply reply = story(level, own);
    reply.text = [=, map = level.map] {
        return (more > 0
                    ? tr("Your win, drawn in red, took %Ln move(s) more than the shortest known.",
                         nullptr, more)
                    : tr("Your win, drawn in red, is as short as any known."))
               + u'\n'
               + (skipsTrick ? tr("It goes round the trick: it never uses %1.")
                                   .arg(nameAt(map, skipped.first()))
                  : !skipped.isEmpty()
                      ? tr("It is another way: it never uses %1.").arg(nameAt(map, skipped.first()))
                  : isSame ? tr("It is the same way.")
                           : tr("It is another way."));
    };
    reply.marks = {.otherRoute = Route::of(gameAfter(level, {}), own), .blamed = skipped};
    return reply;
}

Reply TrickReplies::ownLoss(const Level &level, Moves own, Budget &budget)
{
    own.resize(gameAfter(level, own).moves());
    const Solution rest = solveWithin(gameAfter(level, own),
                                      {.budget = budget.left() / 2, .budgetOnceWon = 0}, budget);
    Reply reply{.marks = {.otherRoute = Route::of(gameAfter(level, {}), own)}};
    const int lostAt = rest.verdict == Verdict::Unwinnable ? findLostAt(level, own, budget) : 0;
    reply.text = [rest, lostAt, count = static_cast<int>(own.size())] {
        return lostAt > 0     ? tr("It was lost by move %L1 of %L2.").arg(lostAt).arg(count)
               : rest.isWin() ? tr("A win was still left after move %L1.").arg(count)
                              : tr("No move was proved to lose it.");
    };
    if (lostAt > 0) {
        reply.rows.append(losingMove(level, own.first(lostAt)));
        reply.marks.crossed = reply.rows.last().marks.crossed;
        reply.hidesRoute = true;
    }
    return reply;
}

Row TrickReplies::losingMove(const Level &level, const Moves &moves)
{
    const auto count = static_cast<int>(moves.size());
    const Cell head = gameAfter(level, moves).player().head();
    const QList<Beat> beats = storyOf(level, moves);
    const auto text = [=] {
        const QString deed = beats.isEmpty() || beats.last().moves < count ? tr("Go this way")
                             : beats.last().kind == Beat::Kind::Eat        ? tr("Eat the bean")
                                                                           : describe(beats.last());
        return tr("Move %L1: %2").arg(count).arg(atCell(deed, head));
    };
    return {.text = text,
            .symbol = Symbol::Error,
            .marks = {.otherRoute = Route::of(gameAfter(level, {}), moves), .crossed = {head}},
            .way = moves,
            .move = count};
}

} // namespace beansnake
