#include "core/art/TilePainter.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"

#include <cstring>

namespace beansnake {

namespace {

constexpr std::size_t tileKinds = 128;
constexpr std::size_t neighbourhoods = 16;

// The block runs on past each joined side, so that only free corners come out round.
void paintWall(QPainter &painter, const Theme &theme, int cellSize, unsigned joined)
{
    const auto reach = [&](Direction side) { return (joined & bit(side)) != 0 ? cellSize : 0; };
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
    , m_images(tileKinds * neighbourhoods * 2)
{
}

QImage TilePainter::render(const Map &map, QRect cells)
{
    QImage picture(cells.size() * m_cellSize, QImage::Format_RGB32);
    uchar *const bits = picture.bits();
    const qsizetype stride = picture.bytesPerLine();
    const qsizetype rowBytes = m_cellSize * qsizetype{sizeof(QRgb)};
    for (const Cell cell : CellRange(cells)) {
        const uchar *source = imageFor(map, cell).constBits();
        const Cell within = cell - cells.topLeft();
        uchar *target = bits + stride * within.y() * m_cellSize + rowBytes * within.x();
        for (int row = 0; row < m_cellSize; ++row)
            std::memcpy(target + row * stride, source + row * rowBytes, rowBytes);
    }
    return picture;
}

const QImage &TilePainter::imageFor(const Map &map, Cell cell)
{
    const Tile tile = map.at(cell);
    unsigned walls = 0;
    if (tile == Tile::Wall) {
        // At the board's edge a wall joins the rim.
        for (const Direction side : allDirections) {
            const Cell next = cell + offset(side);
            walls |= !map.contains(next) || map.at(next) == Tile::Wall ? bit(side) : 0;
        }
    } else if (cell.y() > 0 && map.at(cell + offset(Direction::Up)) == Tile::Wall) {
        walls = bit(Direction::Up);
    }
    const int shade = (cell.x() + cell.y()) % 2;
    QImage &image = m_images[(static_cast<std::size_t>(tile) * neighbourhoods + walls) * 2 + shade];
    if (image.isNull())
        image = paintTile(tile, shade, walls);
    return image;
}

QImage TilePainter::paintTile(Tile tile, int shade, unsigned wallsAround)
{
    QImage image(m_cellSize, m_cellSize, QImage::Format_RGB32);
    image.fill(m_theme.floor[shade]);
    QPainter painter(&image);
    if (tile == Tile::Wall) {
        paintWall(painter, m_theme, m_cellSize, wallsAround);
        return image;
    }
    if (m_theme.isBlocky && m_cellSize >= 8)
        painter.fillRect(image.rect().adjusted(1, 1, -1, -1), m_theme.grid);
    if (wallsAround != 0)
        painter.fillRect(0, 0, m_cellSize, m_cellSize / 10, m_theme.shadow);

    if (tile == Tile::Bean)
        painter.drawImage(0, 0, m_bean);
    else if (isPiece(tile))
        painter.drawImage(0, 0, m_pieces.piece(tile));

    const CellFrame frame(painter, {}, m_cellSize);
    if (isPortal(tile)) {
        paintPortal(painter, m_theme, portalNumber(tile));
    } else if (const auto heading = startHeading(tile)) {
        paintHead(painter, m_theme, degrees(*heading), Face::Calm);
    }
    return image;
}

} // namespace beansnake
