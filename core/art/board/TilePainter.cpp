#include "core/art/board/TilePainter.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/snake/SnakePainter.h"

#include <cstring>

namespace beansnake {

using namespace sketch;

namespace {

constexpr int smallestSceneryCell = 11;
/// The rest is painted again when needed.
constexpr qsizetype mostTileBytes = qsizetype{24} * 1024 * 1024;
constexpr unsigned sides = 0b010111010;

/// A hash of the place. Its lowest bit is left for the chequer.
unsigned variantAt(Cell cell)
{
    Dice dice{static_cast<unsigned>(cell.x() * 7919 + cell.y() * 104'729)};
    return static_cast<unsigned>(dice(0, 16)) * 2;
}

// The block runs on past each joined side, so that only free corners come out round.
void paintWall(QPainter &painter, const Theme &theme, int cellSize, Surroundings around)
{
    const auto reach = [&](Direction side) {
        return around.wall(offset(side).x(), offset(side).y()) ? cellSize : 0;
    };
    const QRectF block = QRectF(0, 0, cellSize, cellSize)
                             .adjusted(-reach(Direction::Left), -reach(Direction::Up),
                                       reach(Direction::Right), reach(Direction::Down));
    const qreal radius = theme.isBlocky ? 0 : cellSize * 0.22;
    const int face = wallFaceHeight(cellSize);
    const int light = cellSize >= 12 ? (cellSize + 10) / 20 : 0;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.wallFace);
    painter.drawRoundedRect(block.adjusted(0, light, 0, 0), radius, radius);
    painter.setBrush(theme.wallLight);
    painter.drawRoundedRect(block.adjusted(0, 0, 0, -face - light), radius, radius);
    painter.setBrush(theme.wall);
    painter.drawRoundedRect(block.adjusted(0, light, 0, -face), radius, radius);
}

QImage beanImage(const Theme &theme, int cellSize)
{
    return figureImage(cellSize, [&](QPainter &painter) {
        const CellFrame frame(painter, {}, cellSize);
        // On small cells a bean has to fill its own to be seen.
        if (cellSize < 16)
            painter.scale(1.25, 1.25);
        paintBean(painter, theme);
    });
}

} // namespace

int wallFaceHeight(int cellSize)
{
    return (cellSize + 3) / 7;
}

TilePainter::TilePainter(const Theme &theme, int cellSize)
    : m_theme(theme)
    , m_cellSize(cellSize)
    , m_bean(beanImage(theme, cellSize))
    , m_pieces(theme, cellSize)
{
    if (theme.scenery != Scenery::Stone && cellSize >= smallestSceneryCell)
        m_scenery = SceneryPainter::of(theme.scenery);
}

bool showsWall(const Map &map, Cell cell, Edges edges)
{
    if (map.contains(cell))
        return map.at(cell) == Tile::Wall;
    if (edges == Edges::Solid)
        return true;
    const Cell nearest(std::clamp(cell.x(), 0, map.width() - 1),
                       std::clamp(cell.y(), 0, map.height() - 1));
    const Cell across(cell.x() == nearest.x() ? cell.x() : map.width() - 1 - nearest.x(),
                      cell.y() == nearest.y() ? cell.y() : map.height() - 1 - nearest.y());
    return map.at(nearest) == Tile::Wall || map.at(across) == Tile::Wall;
}

QImage TilePainter::render(const Map &map, QRect cells, Edges edges)
{
    QImage picture(cells.size() * m_cellSize, QImage::Format_RGB32);
    uchar *const bits = picture.bits();
    const qsizetype stride = picture.bytesPerLine();
    const qsizetype rowBytes = m_cellSize * qsizetype{sizeof(QRgb)};
    if (m_tiles.size() * rowBytes * m_cellSize > mostTileBytes)
        m_tiles.clear();

    Surroundings around;
    unsigned lastKey = 0;
    QList<Cell> starts;
    const uchar *source = nullptr;
    for (const Cell cell : CellRange(cells)) {
        // Two of its three columns are those of the cell before.
        for (int dx = cell.x() == cells.left() ? -1 : 1; dx <= 1; ++dx) {
            around.bits = around.bits >> 1U & 0b011011011U;
            for (int dy = -1; dy <= 1; ++dy)
                around.bits |=
                    showsWall(map, cell + QPoint(dx, dy), edges) ? Surroundings::bitOf(1, dy) : 0;
        }
        const Tile tile = map.contains(cell) ? map.at(cell)
                          : around.wall()    ? Tile::Wall
                                             : Tile::Floor;
        const unsigned variant = (m_scenery ? variantAt(cell) : 0) | ((cell.x() + cell.y()) & 1);
        const Surroundings seen{m_scenery ? around.bits : around.bits & sides};
        if (isStart(tile) && starts.isEmpty())
            starts = map.cellsWhere(isStart).mid(0, maxStarts);
        const int snake = isStart(tile) ? std::max(0, static_cast<int>(starts.indexOf(cell))) : 0;
        if (const unsigned key = static_cast<unsigned>(snake) << 24U
                                 | static_cast<unsigned>(tile) << 16U | variant << 9U | seen.bits;
            key != lastKey) {
            QImage &image = m_tiles[key];
            if (image.isNull())
                image = paintTile(tile, variant, seen, snake);
            source = image.constBits();
            lastKey = key;
        }
        const Cell within = cell - cells.topLeft();
        uchar *target = bits + stride * within.y() * m_cellSize + rowBytes * within.x();
        for (int row = 0; row < m_cellSize; ++row)
            std::memcpy(target + row * stride, source + row * rowBytes, rowBytes);
    }
    return picture;
}

QImage TilePainter::render(const Game &game, QRect cells)
{
    const Map &map = game.arena().map();
    Map ground = map;
    for (const Cell cell : map.cells()) {
        if (map.at(cell) != Tile::Wall && !isPortal(map.at(cell)))
            ground.set(cell, game.hasBean(cell) ? Tile::Bean : Tile::Floor);
    }
    QImage picture = render(ground, cells, game.level().edges);
    QPainter painter(&picture);
    painter.translate(-cells.topLeft() * m_cellSize);
    for (const Cell cell : game.arena().pieces()) {
        if (kindOf(map.at(cell)) != TileKind::Box)
            painter.drawImage(cell * m_cellSize,
                              m_pieces.piece(map.at(cell), game.isActive(cell) ? 1 : 0));
    }
    for (const Cell box : game.pieces().boxes())
        painter.drawImage(box * m_cellSize, m_pieces.boxOn(map.at(box)));
    if (game.gold()) {
        const CellFrame frame(painter, game.gold()->cell, m_cellSize);
        paintGold(painter, m_theme, qreal(game.gold()->left) / game.gold()->life);
    }
    for (const Snake &snake : game.snakes())
        SnakePainter(m_theme.forSnake(snake.index), m_cellSize)
            .paintWhole(painter, {&snake},
                        game.state() == GameState::Won ? Face::Pleased : Face::Calm);
    painter.end();
    return picture;
}

void TilePainter::paintScenery(QPainter &painter, unsigned variant, Surroundings around)
{
    const auto inCell = [this](QPainter &canvas, auto paint) {
        const Local local(canvas, {}, m_cellSize);
        canvas.setRenderHint(QPainter::Antialiasing);
        paint();
    };
    const Dice dice{variant * 977 + 5};
    const QRect whole(0, 0, m_cellSize, m_cellSize);
    painter.fillRect(whole, Theme::of(ThemeId::Garden).in(m_theme.scenery).floor[variant % 2]);
    inCell(painter, [&] { m_scenery->floor(painter, dice); });
    if (around.bits != 0) {
        QImage &coat = m_wallCoats[around.bits];
        if (coat.isNull())
            coat = figureImage(m_cellSize, [&](QPainter &canvas) {
                inCell(canvas, [&] { m_scenery->walls(canvas, around); });
            });
        painter.drawImage(0, 0, coat);
    }
    if (around.wall())
        inCell(painter, [&] { m_scenery->trim(painter, around, dice); });
    shade(painter, whole, m_theme.light);
}

QImage TilePainter::paintTile(Tile tile, unsigned variant, Surroundings around, int snake)
{
    QImage image(m_cellSize, m_cellSize, QImage::Format_RGB32);
    image.fill(m_theme.floor[variant % 2]);
    QPainter painter(&image);
    if (m_scenery) {
        paintScenery(painter, variant, around);
    } else if (tile == Tile::Wall) {
        paintWall(painter, m_theme, m_cellSize, around);
    } else {
        if (m_theme.isBlocky && m_cellSize >= 8)
            painter.fillRect(image.rect().adjusted(1, 1, -1, -1), m_theme.grid);
        if (around.wall(0, -1))
            painter.fillRect(0, 0, m_cellSize, m_cellSize / 10, m_theme.shadow);
    }
    if (tile == Tile::Bean)
        painter.drawImage(0, 0, m_bean);
    else if (isPiece(tile))
        painter.drawImage(0, 0, m_pieces.piece(tile));

    const CellFrame frame(painter, {}, m_cellSize);
    if (isPortal(tile)) {
        paintPortal(painter, m_theme, portalNumber(tile));
    } else if (const auto heading = startHeading(tile)) {
        paintStart(painter, m_theme.forSnake(snake), *heading, m_cellSize);
    }
    return image;
}

} // namespace beansnake
