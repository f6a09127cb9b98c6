#include "core/speech/CellText.h"

#include "core/art/TwistFigures.h"
#include "core/check/PieceText.h"
#include "core/game/Growth.h"
#include "core/level/Twist.h"

namespace beansnake {

QString CellText::name(const Map &map, Cell cell)
{
    const Tile drawn = map.at(cell);
    return isPortal(drawn) ? portal(drawn, cell, map.cellsOf(drawn)) : tile(drawn);
}

QString CellText::name(const Game &game, Cell cell)
{
    if (!game.level().map.contains(cell))
        return tr("Edge");
    const QString above = occupant(game, cell);
    const QString below = ground(game, cell);
    if (!isSeen(game, cell))
        return tr("Darkness");
    if (above.isEmpty())
        return below.isEmpty() ? tile(Tile::Floor) : below;
    return below.isEmpty() ? above : tr("%1, on %2").arg(above, below);
}

QString CellText::ground(const Game &game, Cell cell)
{
    const Tile drawn = game.arena().map().at(cell);
    const auto withState = [&](const QString &shut) {
        return (game.isActive(cell) ? tr("%1, open") : shut).arg(tile(drawn));
    };
    switch (kindOf(drawn)) {
    case TileKind::Floor:
    case TileKind::Bean:
    case TileKind::Start:
    case TileKind::Box:
        return {};
    case TileKind::Key:
        return game.hasKey(cell) ? tile(drawn) : QString();
    case TileKind::Door:
        return withState(tr("%1, locked"));
    case TileKind::Gate:
    case TileKind::Burrow:
        return withState(tr("%1, shut"));
    case TileKind::Portal: {
        QList<Cell> ends = game.arena().portals(portalNumber(drawn));
        ends.removeIf([&](Cell end) { return !isSeen(game, end); });
        return portal(drawn, cell, ends);
    }
    case TileKind::Wall:
    case TileKind::Plate:
    case TileKind::Arrow:
        break;
    }
    return tile(drawn);
}

QString CellText::place(Cell cell)
{
    return tr("column %L1, row %L2").arg(cell.x()).arg(cell.y());
}

QString CellText::underCursor(const QString &name, Cell cell)
{
    return tr("%1. At %2.").arg(name, place(cell));
}

bool CellText::isSeen(const Game &game, Cell cell)
{
    if (!game.plays(Twist::Dark) || game.state() != GameState::Playing || game.hasBean(cell)
        || (game.gold() && game.gold()->cell == cell))
        return true;
    const Level &level = game.level();
    const auto gap = [&](int way, int side) {
        return level.edges == Edges::Wrap ? std::min(std::abs(way), side - std::abs(way)) : way;
    };
    const QPoint way = cell - game.player().head();
    return std::hypot(gap(way.x(), level.map.width()), gap(way.y(), level.map.height()))
           < lanternReach;
}

bool CellText::isBare(const Game &game, Cell cell)
{
    return game.level().map.contains(cell) && isSeen(game, cell) && occupant(game, cell).isEmpty()
           && ground(game, cell).isEmpty();
}

QString CellText::tile(Tile tile)
{
    constexpr std::array starts{QT_TR_NOOP("Start facing up"), QT_TR_NOOP("Start facing right"),
                                QT_TR_NOOP("Start facing down"), QT_TR_NOOP("Start facing left")};
    constexpr std::array arrows{QT_TR_NOOP("Arrow up"), QT_TR_NOOP("Arrow right"),
                                QT_TR_NOOP("Arrow down"), QT_TR_NOOP("Arrow left")};
    switch (kindOf(tile)) {
    case TileKind::Floor:
        return tr("Floor");
    case TileKind::Wall:
        return tr("Wall");
    case TileKind::Bean:
        return tr("Bean");
    case TileKind::Start:
        return tr(starts[rowOf(tile).variant]);
    case TileKind::Arrow:
        return tr(arrows[rowOf(tile).variant]);
    case TileKind::Portal:
        return tr("Portal %L1").arg(portalNumber(tile));
    case TileKind::Key:
    case TileKind::Door:
    case TileKind::Plate:
    case TileKind::Gate:
    case TileKind::Box:
    case TileKind::Burrow:
        break;
    }
    return PieceText::name(tile);
}

QString CellText::portal(Tile tile, Cell cell, const QList<Cell> &ends)
{
    if (ends.size() != 2)
        return CellText::tile(tile);
    return tr("%1, joined to %2").arg(CellText::tile(tile), place(ends[ends[0] == cell ? 1 : 0]));
}

QString CellText::occupant(const Game &game, Cell cell)
{
    constexpr std::array heads{QT_TR_NOOP("Head facing up"), QT_TR_NOOP("Head facing right"),
                               QT_TR_NOOP("Head facing down"), QT_TR_NOOP("Head facing left")};
    if (const std::optional<int> segment = game.segmentAt(cell)) {
        const Snake &snake = game.snakeAt(cell);
        const int age = static_cast<int>(snake.body.lastIndex()) - *segment;
        // It is what a player needs to know, and also gives the order of the segments.
        const int moves = movesUntilFree(age, snake.fullLength());
        return age == 0               ? tr(heads[static_cast<int>(snake.heading())])
               : cell == snake.tail() ? tr("Tail, free in %Ln move(s)", nullptr, moves)
                                      : tr("Body, free in %Ln move(s)", nullptr, moves);
    }
    if (game.hasBox(cell))
        return tile(tileOf(TileKind::Box));
    if (game.gold() && game.gold()->cell == cell)
        return tr("Gold, for %Ln more move(s)", nullptr, game.gold()->left);
    if (!game.hasBean(cell))
        return {};
    const auto twin = game.plays(Twist::Warp) ? game.beanOrder().at(cell).twin : std::nullopt;
    return twin ? tr("%1, joined to %2").arg(tile(Tile::Bean), place(*twin)) : tile(Tile::Bean);
}

} // namespace beansnake
