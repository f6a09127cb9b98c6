#include "core/media/Scene.h"

#include "core/art/DevicePixels.h"
#include "core/art/Sketch.h"
#include "core/art/VersusFigures.h"
#include "core/art/board/Rim.h"

namespace beansnake {

Scene::Scene(const Level &level, const Theme &theme, int cellSize)
    : m_edges(level.edges)
    , m_shown(cellsWorthShowing(level.map))
    , m_cellSize(cellSize)
    , m_tiles(theme.in(level.scenery()), cellSize)
    , m_pieces(m_tiles.theme(), cellSize)
{
}

int Scene::cellSizeFor(const Level &level, QSize pixels, Range cellSizes)
{
    return std::clamp(fittingCellSize(cellsWorthShowing(level.map).size(), pixels), cellSizes.min,
                      cellSizes.max);
}

QSize Scene::size() const
{
    return m_shown.size() * m_cellSize + 2 * QSize(rimWidth(m_cellSize), rimWidth(m_cellSize));
}

QPoint Scene::origin() const
{
    return QPoint(rimWidth(m_cellSize), rimWidth(m_cellSize)) - m_shown.topLeft() * m_cellSize;
}

QImage Scene::picture(const Map &map)
{
    const int rim = rimWidth(m_cellSize);
    QImage picture(size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(origin());
    paintRim(painter, m_tiles, map, m_edges, m_shown, m_shown.adjusted(-rim, -rim, rim, rim));
    painter.drawImage(m_shown.topLeft() * m_cellSize, m_tiles.render(map, m_shown, m_edges));
    return picture;
}

QImage Scene::ground(Map map)
{
    for (const Cell cell : map.cells()) {
        if (map.at(cell) != Tile::Wall)
            map.set(cell, Tile::Floor);
    }
    return picture(map);
}

void Scene::paint(QPainter &painter, const Game &game, const Step &step, qreal glide)
{
    // Walls may have grown.
    if (m_groundMap != game.arena().map()) {
        m_groundMap = game.arena().map();
        m_ground = ground(m_groundMap);
    }
    painter.drawImage(0, 0, m_ground);
    const sketch::Local local(painter, origin());
    painter.setClipRect(pixelsOf(m_shown, m_cellSize));
    if (step.snakes.isEmpty() || step.hasHeadJumped())
        glide = 1;
    paintThings(painter, game, step, glide);
    for (const Snake &snake : game.snakes()) {
        if (snake.isAlive() || !game.isVersus() || game.stepsSinceCrash(snake) == 0)
            paintSnake(painter, game, snake, step, glide);
    }
    for (int number = 1; number <= maxPortalPairs; ++number) {
        for (const Cell cell : game.arena().portals(number)) {
            const CellFrame frame(painter, cell, m_cellSize);
            paintPortal(painter, theme(), number);
        }
    }
}

void Scene::paintThings(QPainter &painter, const Game &game, const Step &step, qreal glide)
{
    const Map &map = game.arena().map();
    for (const Cell cell : game.arena().pieces()) {
        if (kindOf(map.at(cell)) != TileKind::Box)
            painter.drawImage(cell * m_cellSize,
                              m_pieces.piece(map.at(cell), game.isActive(cell) ? 1 : 0));
    }
    for (const Cell box : game.pieces().boxes()) {
        const bool glides = glide < 1 && step.snakes.first().boxTo == box;
        const QPoint lag = glides ? offset(step.snakes.first().direction) * m_cellSize : QPoint();
        painter.drawImage(box * m_cellSize - lag * (1 - glide),
                          m_pieces.boxOn(glides ? Tile::Floor : map.at(box)));
    }
    for (const Cell bean : game.beans().cells()) {
        const BeanLook look = BeanLook::of(game, bean);
        QImage &image = m_beans[look];
        if (image.isNull())
            image = figureImage(m_cellSize, [&](QPainter &canvas) {
                const CellFrame frame(canvas, {}, m_cellSize);
                look.paint(canvas, theme());
            });
        painter.drawImage(bean * m_cellSize, image);
    }
    for (const SnakeStep &move : step.snakes) {
        if (move.ate && glide < 1) {
            const CellFrame frame(painter, move.passage.to, m_cellSize);
            painter.scale(1 - glide * glide, 1 - glide * glide);
            paintBean(painter, theme());
        }
    }
    for (const LyingPickup pickup : game.pickups()) {
        const CellFrame frame(painter, pickup.cell, m_cellSize);
        paintPickup(painter, theme(), pickup.kind);
    }
    if (const std::optional<Gold> &gold = game.gold()) {
        const CellFrame frame(painter, gold->cell, m_cellSize);
        paintGold(painter, theme(), qreal(gold->left) / gold->life);
    }
}

void Scene::paintSnake(QPainter &painter, const Game &game, const Snake &snake, const Step &step,
                       qreal glide)
{
    const Theme own = theme().forSnake(snake.index);
    if (snake.length() == 1 && snake.growthOwed > 0 && snake.isAlive()) {
        const CellFrame frame(painter, snake.head(), m_cellSize);
        paintStart(painter, own, snake.heading(), m_cellSize);
        return;
    }
    SnakePose pose{&snake};
    if (glide < 1 && step.snakes[snake.index].moved())
        pose = {&snake, step.snakes[snake.index].vacated, glide};
    const bool hasWon =
        game.state() == GameState::Won && (!game.isVersus() || game.winner() == snake.index);
    const Face face = !snake.isAlive()       ? Face::Dazed
                      : hasWon && glide >= 1 ? Face::Pleased
                      : game.beans().contains(snake.head() + offset(snake.heading())) ? Face::Hungry
                                                                                      : Face::Calm;
    m_snakes.try_emplace(snake.index, own, m_cellSize)
        .first->second.paintWhole(painter, pose, face);
    if (const QPoint way = snake.crashCell - snake.head();
        !snake.isAlive() && way.manhattanLength() == 1) {
        const CellFrame frame(painter, snake.head() + QPointF(way) * 0.8, m_cellSize);
        painter.setClipping(false);
        painter.scale(0.56, 0.56);
        paintCrash(painter, own);
    }
}

} // namespace beansnake
