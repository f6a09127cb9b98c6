#include "core/check/LevelCheck.h"

#include "core/check/Turns.h"

#include <map>

namespace beansnake {

namespace {

using Code = Problem::Code;

template <typename Test>
void reportCells(QList<Problem> &problems, Code code, QList<Cell> cells, Test isFaulty)
{
    cells.removeIf([&](Cell cell) { return !isFaulty(cell); });
    if (!cells.isEmpty())
        problems.append({code, cells});
}

QList<Problem> errorsOf(const Level &level, const Arena &arena)
{
    QList<Problem> errors;
    const bool hasStart = !arena.starts().isEmpty();
    if (!hasStart)
        errors.append({Code::NoStart});
    if (arena.starts().size() > maxStarts)
        errors.append({Code::TooManyStarts, arena.starts()});
    if (hasStart && level.goal == Goal::Classic && arena.openCount() <= level.length)
        errors.append({Code::NoRoom, {}, QString::number(arena.openCount())});

    for (int number = 1; number <= maxPortalPairs; ++number) {
        const QList<Cell> &ends = arena.portals(number);
        if (!ends.isEmpty() && ends.size() != 2)
            errors.append({Code::UnpairedPortal, ends, QString::number(number)});
    }

    const QList<Cell> beans = level.map.cellsOf(Tile::Bean);
    if (level.goal == Goal::EatAll && lacksBeans(level.map))
        errors.append({Code::NoBeans});
    if (hasStart)
        reportCells(errors, Code::UnreachableBean, beans,
                    [&](Cell cell) { return !arena.isReachable(cell); });
    if (level.goal == Goal::Classic && !arena.pieces().isEmpty())
        errors.append({Code::PieceInClassic, arena.pieces()});
    const QList<Cell> burrows = level.map.cellsOf(tileOf(TileKind::Burrow));
    if (hasStart && !burrows.isEmpty()
        && std::ranges::none_of(burrows, [&](Cell cell) { return arena.isReachable(cell); }))
        errors.append({Code::UnreachableBurrow, burrows});
    return errors;
}

QList<Cell> arrowsInRings(const Arena &arena)
{
    const Map &map = arena.map();
    Grid<int> walkAt(map.size(), 0);
    Grid<char> isInRing(map.size(), 0);
    const auto after = [&](Cell cell) {
        const Passage way = arena.passage(cell, *directionOf(map.at(cell)));
        return way.obstacle == Obstacle::None && isArrow(map.at(way.to)) ? std::optional(way.to)
                                                                         : std::nullopt;
    };
    int walk = 0;
    for (const Cell first : map.cellsWhere(isArrow)) {
        std::optional<Cell> cell = first;
        for (++walk; cell && walkAt.at(*cell) == 0; cell = after(*cell))
            walkAt.set(*cell, walk);
        for (; cell && walkAt.at(*cell) == walk && isInRing.at(*cell) == 0; cell = after(*cell))
            isInRing.set(*cell, 1);
    }
    return isInRing.cellsOf(1);
}

QList<Problem> warningsAboutPieces(const Arena &arena)
{
    QList<Problem> warnings;
    if (const QList<Cell> rings = arrowsInRings(arena); !rings.isEmpty())
        warnings.append({Code::ArrowLoop, rings});
    std::map<Tile, QList<Cell>> cellsOfTile;
    for (const Cell cell : arena.pieces())
        cellsOfTile[arena.map().at(cell)].append(cell);
    for (const auto &entry : cellsOfTile) {
        int partners = 0;
        int present = 0;
        for (const TileRow &row : tileTable) {
            if (const auto other = static_cast<Tile>(row.character);
                arePartners(entry.first, other)) {
                ++partners;
                present += cellsOfTile.contains(other) ? 1 : 0;
            }
        }
        if (partners > 0 && present == 0)
            warnings.append({Code::LonePiece, entry.second, QChar(rowOf(entry.first).character)});
    }
    return warnings;
}

bool crashesGoingStraight(const Level &level, int start)
{
    NoBeans beans;
    Game game(level, beans, start == 0 ? Lineup() : Lineup{start});
    for (int move = 0; move < 3; ++move)
        game.step(game.player().heading(), beans);
    return game.state() == GameState::Crashed;
}

bool leadsIntoCrash(const Arena &arena, Cell portal)
{
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        const Cell from = arena.neighbour(portal, opposite(direction));
        return arena.map().contains(from) && arena.isReachable(from)
               && arena.canLeave(from, direction)
               && arena.passage(from, direction).obstacle != Obstacle::None;
    });
}

QList<Problem> warningsAboutStarts(const Level &level, const Arena &arena)
{
    QList<Problem> warnings;
    const bool isArena = arena.pieces().isEmpty() && arena.starts().size() <= maxStarts;
    const QList<Cell> starts = arena.starts().mid(0, isArena ? maxStarts : 1);
    for (int start = 0; start < starts.size(); ++start) {
        if (level.speed != stepByStep && crashesGoingStraight(level, start))
            warnings.append({Code::BlockedStart, {starts[start]}});
        if (!arena.isReachable(starts[start]))
            warnings.append({Code::SealedStart, {starts[start]}});
    }
    return warnings;
}

QList<Problem> warningsAboutPaths(const Level &level, const Arena &arena)
{
    QList<Problem> warnings = warningsAboutStarts(level, arena);
    // Ten key presses a second are more than most people can time.
    constexpr int tightMs = 100;
    if (const std::optional<Hurry> hurry = findHurry(level, arena, tightMs))
        warnings.append({Code::TightTurns, hurry->goals, QString::number(hurry->ms)});

    for (int number = 1; number <= maxPortalPairs; ++number) {
        if (arena.portals(number).size() != 2)
            continue;
        for (const Cell portal : arena.portals(number)) {
            if (leadsIntoCrash(arena, portal))
                warnings.append({Code::BlockedPortal, {portal}, QString::number(number)});
        }
    }

    if (level.goal == Goal::Classic) {
        reportCells(warnings, Code::DeadEndBean, level.map.cellsOf(Tile::Bean),
                    [&](Cell cell) { return !arena.isOpen(cell); });
    }
    reportCells(warnings, Code::SealedFloor, level.map.cellsWhere(isFloor),
                [&](Cell cell) { return !arena.isReachable(cell); });
    return warnings;
}

} // namespace

QList<Problem> findProblems(const Level &level)
{
    const Arena arena(level.map, level.edges);
    QList<Problem> problems = errorsOf(level, arena);
    if (!arena.starts().isEmpty())
        problems += warningsAboutPaths(level, arena);
    problems += warningsAboutPieces(arena);
    if (!level.solution.isEmpty() && !isSolution(level, level.solution))
        problems.append({Code::StaleSolution});
    for (const UnknownKey &key : level.unknownKeys)
        problems.append({Code::UnknownKey, {}, key.name});
    return problems;
}

QList<Problem> findFacingStarts(const Level &level)
{
    constexpr int closeBy = 6;
    const Arena arena(level.map, level.edges);
    QList<Problem> warnings;
    for (const Cell start : arena.starts().mid(0, maxStarts)) {
        const Direction heading = *startHeading(level.map.at(start));
        Passage way = arena.passage(start, heading);
        for (int step = 0; step < closeBy && way.obstacle == Obstacle::None;
             ++step, way = arena.passage(way.to, heading)) {
            if (startHeading(level.map.at(way.to)) == opposite(heading)
                && arena.starts().indexOf(way.to) > arena.starts().indexOf(start))
                warnings.append({Code::FacingStarts, {start, way.to}});
        }
    }
    return warnings;
}

QList<Problem> findErrors(const Level &level)
{
    return errorsOf(level, Arena(level.map, level.edges));
}

bool isSolution(const Level &level, const Moves &moves)
{
    if (level.goal != Goal::EatAll || level.map.cellsWhere(isStart).isEmpty())
        return false;
    NoBeans beans;
    return winsOnLastMove(Game(level, beans), moves);
}

bool winsOnLastMove(Game game, const Moves &moves)
{
    NoBeans beans;
    for (const Direction move : moves) {
        if (game.state() != GameState::Playing)
            return false;
        game.step(move, beans);
    }
    return game.state() == GameState::Won && !lacksBeans(game.level().map);
}

} // namespace beansnake
