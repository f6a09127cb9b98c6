#include "core/art/board/LevelPicture.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/board/Rim.h"
#include "core/art/board/TilePainter.h"
#include "core/art/snake/SnakePainter.h"
#include "core/level/Twist.h"

namespace beansnake {

namespace {

QImage middleOf(const QImage &picture, QSize size)
{
    return picture.copy(
        {{(picture.width() - size.width()) / 2, (picture.height() - size.height()) / 2}, size});
}

} // namespace

QImage levelPicture(const Level &level, const Theme &theme, int cellSize, const QColor &ground)
{
    const QRect shown = cellsWorthShowing(level.map);
    const int margin = rimWidth(cellSize);
    QImage picture(shown.size() * cellSize + 2 * QSize(margin, margin), QImage::Format_RGB32);
    picture.fill(ground);
    Theme placed = theme.in(level.scenery());
    placed.backdrop = ground;
    placed.onBackdrop = placed.wall;
    TilePainter tiles(placed, cellSize);
    QPainter painter(&picture);
    painter.translate(QPoint(margin, margin) - shown.topLeft() * cellSize);
    paintRim(painter, tiles, level.map, level.edges, shown,
             shown.adjusted(-margin, -margin, margin, margin));
    painter.drawImage(shown.topLeft() * cellSize, tiles.render(level.map, shown, level.edges));
    return picture;
}

QImage Thumbnails::of(const Level &level, const Theme &theme, QSize size)
{
    return around(cellsWorthShowing(level.map), level, theme, size);
}

QImage Thumbnails::ofGame(const Game &game, const Theme &theme, QSize size)
{
    return around(cellsWorthShowing(game.level().map), game.level(), theme, size,
                  game.plays(Twist::Dark) ? nullptr : &game);
}

QImage Thumbnails::closeUpOf(const Level &level, const Theme &theme, QSize size)
{
    const QRect whole = cellsWorthShowing(level.map);
    QRect shown(level.map.cellsWhere(isStart).value(0) - QPoint(0, 1), QSize(6, 2));
    shown.moveLeft(std::max(whole.left(), std::min(shown.left(), whole.right() - 5)));
    return around(shown, level, theme, size);
}

QImage Thumbnails::around(QRect shown, const Level &level, const Theme &theme, QSize size,
                          const Game *game)
{
    const qreal exactCell =
        std::min(size.width() / (shown.width() + 1.4), size.height() / (shown.height() + 1.4));
    // Drawn at one of a few sizes and then reduced, so that many levels use the same tiles.
    const int cellSize = exactCell > 32   ? 64
                         : exactCell > 16 ? 32
                         : exactCell > 5  ? 16
                                          : qCeil(exactCell);
    const int across = qCeil((size.width() / exactCell - shown.width()) / 2);
    const int down = qCeil((size.height() / exactCell - shown.height()) / 2);
    const QRect cells = shown.adjusted(-across, -down, across, down);
    TilePainter &tiles =
        m_tiles.try_emplace({level.scenery(), cellSize}, theme.in(level.scenery()), cellSize)
            .first->second;
    const QImage picture =
        game != nullptr ? tiles.render(*game, cells) : tiles.render(level.map, cells, level.edges);
    return middleOf(picture.scaled((cells.size() * exactCell).expandedTo(size),
                                   Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                    size);
}

QImage scenePicture(const Game &game, const Theme &theme, QSize size)
{
    Map map = game.arena().map();
    for (const Cell cell : map.cells()) {
        if (isStart(map.at(cell)) || map.at(cell) == Tile::Bean)
            map.set(cell, game.hasBean(cell) ? Tile::Bean : Tile::Floor);
    }
    const int cellSize =
        std::max(1, std::min(size.width() / map.width(), size.height() / map.height()));
    const int spare = qCeil(
        std::max(size.width() - map.width() * cellSize, size.height() - map.height() * cellSize)
        / 2.0 / cellSize);
    // Its edges go on as they are, however wide or tall the picture is.
    Map wider(map.size() + 2 * QSize(spare + 1, spare + 1), Tile::Floor);
    for (const Cell cell : wider.cells()) {
        const Cell own = cell - QPoint(spare + 1, spare + 1);
        const Tile tile = map.at(
            {std::clamp(own.x(), 0, map.width() - 1), std::clamp(own.y(), 0, map.height() - 1)});
        wider.set(cell, map.contains(own) || tile == Tile::Wall ? tile : Tile::Floor);
    }
    const Theme placed = theme.in(game.level().scenery());
    QImage picture =
        TilePainter(placed, cellSize).render(wider, wider.rect().adjusted(1, 1, -1, -1));
    QPainter painter(&picture);
    painter.translate(spare * cellSize, spare * cellSize);
    for (const Snake &snake : game.snakes()) {
        if (game.moves() > 0)
            SnakePainter(placed.forSnake(snake.index), cellSize)
                .paintWhole(painter, {&snake}, Face::Hungry);
    }
    painter.end();
    return middleOf(picture, size);
}

} // namespace beansnake
