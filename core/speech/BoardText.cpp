#include "core/speech/BoardText.h"

#include "core/level/Twist.h"
#include "core/speech/CellText.h"

namespace beansnake {

namespace {

bool isWorthListing(const Game &game, Cell cell)
{
    if (game.arena().map().at(cell) == Tile::Wall || !CellText::isSeen(game, cell))
        return false;
    return game.hasBean(cell) || game.hasBox(cell) || (game.gold() && game.gold()->cell == cell)
           || !CellText::ground(game, cell).isEmpty();
}

} // namespace

QStringList BoardText::outline(const Game &game)
{
    const Map &map = game.level().map;
    QStringList sentences{tr("The board is %L1 by %L2.").arg(map.width()).arg(map.height())};
    if (game.level().edges == Edges::Wrap)
        sentences.append(tr("Its edges wrap round."));
    if (game.beanGoal() != 0)
        sentences.append(tr("A bean adds %L1 to your length.").arg(game.growth()));
    return sentences;
}

QString BoardText::head(const Game &game)
{
    const Cell cell = game.player().head();
    return CellText::underCursor(CellText::name(game, cell), cell);
}

QStringList BoardText::tally(const Game &game)
{
    const Snake &snake = game.player();
    QStringList sentences{
        snake.growthOwed > 0
            ? tr("Length %L1, growing to %L2.").arg(snake.length()).arg(snake.fullLength())
            : tr("Length %L1.").arg(snake.length())};
    if (const std::optional<int> goal = game.beanGoal(); goal != 0)
        sentences.append(goal ? tr("Beans to go: %L1.").arg(*goal - snake.eaten)
                              : tr("Score: %L1.").arg(snake.score()));
    if (game.moves() > 0)
        sentences.append(tr("Moves so far: %L1.").arg(game.moves()));
    return sentences;
}

QStringList BoardText::surroundings(const Game &game)
{
    // The sides go by the keys that lead there, so nobody has to turn the board in their head.
    constexpr std::array sides{QT_TR_NOOP("Up: %1."), QT_TR_NOOP("Right: %1."),
                               QT_TR_NOOP("Down: %1."), QT_TR_NOOP("Left: %1.")};
    const Direction heading = game.player().heading();
    QStringList sentences{tr("Ahead: %1.").arg(view(game, heading))};
    for (const Direction side :
         {Direction::Up, Direction::Down, Direction::Left, Direction::Right}) {
        if (side != heading && side != opposite(heading))
            sentences.append(tr(sides[static_cast<int>(side)]).arg(view(game, side)));
    }
    return sentences;
}

QStringList BoardText::things(const Game &game, Cell from)
{
    QList<Cell> cells;
    for (const Cell cell : game.level().map.cells()) {
        if (isWorthListing(game, cell))
            cells.append(cell);
    }
    const auto told = cells.begin() + std::min<qsizetype>(cells.size(), longestList);
    std::ranges::partial_sort(cells, told, {}, [from](Cell cell) {
        return std::tuple((cell - from).manhattanLength(), cell.y(), cell.x());
    });
    QStringList sentences;
    for (const Cell cell : std::span(cells.begin(), told))
        sentences.append(bearing(game, from, cell));
    if (told != cells.end())
        sentences.append(tr("Further away: %L1 more.").arg(cells.end() - told));
    return cells.isEmpty() ? QStringList{tr("There are no beans or pieces.")} : sentences;
}

QString BoardText::bearing(const Game &game, Cell from, Cell cell)
{
    const QPoint way = cell - from;
    const QString along = (way.y() < 0 ? tr("%L1 up") : tr("%L1 down")).arg(std::abs(way.y()));
    const QString across = (way.x() < 0 ? tr("%L1 left") : tr("%L1 right")).arg(std::abs(way.x()));
    const QString distance = way.isNull()   ? tr("Here")
                             : way.x() == 0 ? along
                             : way.y() == 0 ? across
                                            : tr("%1, %2", "two distances").arg(along, across);
    // The distance first, since a name may end in numbers of its own.
    return tr("%1: %2.").arg(distance, CellText::name(game, cell));
}

QStringList BoardText::row(const Game &game, int y)
{
    QStringList sentences{tr("Row %L1.").arg(y)};
    const int width = game.level().map.width();
    for (int x = 0, count = 1; x < width; x += count) {
        const QString name = CellText::name(game, {x, y});
        for (count = 1; x + count < width && CellText::name(game, {x + count, y}) == name;)
            ++count;
        sentences.append(count == 1 ? tr("%1.").arg(name)
                                    : tr("%1, %Ln time(s).", nullptr, count).arg(name));
    }
    return sentences;
}

QString BoardText::view(const Game &game, Direction direction)
{
    const Arena &arena = game.arena();
    // Round a wrapping board it ends at the head.
    Cell last = game.player().head();
    int bare = 0;
    for (; CellText::isBare(game, arena.neighbour(last, direction)); ++bare)
        last = arena.neighbour(last, direction);
    const Cell cell = arena.neighbour(last, direction);
    const Passage way = arena.passage(last, direction);
    const bool showsExit = way.portal && !game.plays(Twist::Dark);
    const QString name =
        showsExit ? tr("%1, and beyond it %2")
                        .arg(CellText::tile(arena.map().at(cell)), CellText::name(game, way.to))
                  : CellText::name(game, cell);
    if (bare > 0)
        return tr("%Ln free, then %1", nullptr, bare).arg(name);
    // Only the names of these do not say whether they let the snake in.
    const bool isInDoubt =
        arena.map().contains(way.to) && (game.hasBox(way.to) || isArrow(arena.map().at(way.to)));
    return isInDoubt && game.preview(direction).crashed() ? tr("%1, blocked").arg(name) : name;
}

} // namespace beansnake
