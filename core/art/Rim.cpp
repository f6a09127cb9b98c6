#include "core/art/Rim.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/TilePainter.h"

namespace beansnake {

namespace {

/// The part of the rim that lies beyond an area on one side.
QRect beyond(QRect area, Direction side, int width)
{
    const QPoint way = offset(side);
    const QRect grown = area.adjusted(std::min(way.x(), 0) * width, std::min(way.y(), 0) * width,
                                      std::max(way.x(), 0) * width, std::max(way.y(), 0) * width);
    return grown & grown.translated(way.x() * area.width(), way.y() * area.height());
}

bool wrapsAt(const Map &map, Cell cell, Direction side)
{
    const Cell next = cell + offset(side);
    const Cell across((next.x() + map.width()) % map.width(),
                      (next.y() + map.height()) % map.height());
    return map.at(cell) != Tile::Wall && map.at(across) != Tile::Wall;
}

void paintOpening(QPainter &painter, const Theme &theme, Cell cell, Direction side, int cellSize)
{
    const int width = rimWidth(cellSize);
    const QRect area = beyond(pixelsOf(cell, cellSize), side, width);
    const QPointF middle = QRectF(area).center();
    const QPointF halfway = QPointF(offset(side)) * width / 2;
    QColor floor = theme.floor[(cell.x() + cell.y() + 1) % 2];
    QLinearGradient fade(middle - halfway, middle + halfway);
    floor.setAlphaF(0.55F);
    fade.setColorAt(0, floor);
    floor.setAlpha(0);
    fade.setColorAt(1, floor);
    painter.fillRect(area, theme.window);
    painter.fillRect(area, fade);

    // Small cells get one arrow for every few.
    const int spacing = (cellSize + 23) / cellSize;
    if ((cell.x() + cell.y()) % spacing == 0) {
        const qreal size = width * 2.4;
        const CellFrame frame(painter, middle / size - QPointF(0.5, 0.5), size);
        paintChevron(painter, theme.dimText, degrees(side));
    }
}

} // namespace

int rimWidth(int cellSize)
{
    return std::max(6, cellSize * 2 / 5);
}

int fittingCellSize(QSize board, QSize pixels)
{
    int size =
        std::max(0, std::min(pixels.width() / board.width(), pixels.height() / board.height()));
    const auto fits = [&] {
        const int rims = 2 * rimWidth(size);
        return board.width() * size + rims <= pixels.width()
               && board.height() * size + rims <= pixels.height();
    };
    while (size > 0 && !fits())
        --size;
    return size;
}

void paintRim(QPainter &painter, const Theme &theme, const Map &map, Edges edges, int cellSize,
              const QRegion &exposedCells)
{
    const int width = rimWidth(cellSize);
    const int face = std::max(1, wallFaceHeight(cellSize));
    const QRect board = pixelsOf(map.rect(), cellSize);
    const int radius = theme.isBlocky ? 0 : width;
    const QRect outer = board.adjusted(-width, -width, width, width);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.wallFace);
    painter.drawRoundedRect(outer, radius, radius);
    painter.setBrush(theme.wall);
    painter.drawRoundedRect(outer.adjusted(0, 0, 0, -face), radius, radius);
    painter.restore();

    for (int x = 0; x < map.width(); ++x) {
        if (map.at({x, 0}) != Tile::Wall)
            painter.fillRect(x * cellSize, -face, cellSize, face, theme.wallFace);
    }
    if (edges == Edges::Solid)
        return;

    for (const Direction side : allDirections) {
        const QRect edge = beyond(map.rect(), side, 1).translated(-offset(side));
        const Direction next = turnedRight(side);
        const Cell corner =
            (edge & beyond(map.rect(), next, 1).translated(-offset(next))).topLeft();
        if (wrapsAt(map, corner, side) && wrapsAt(map, corner, next))
            painter.fillRect(beyond(beyond(board, side, width), next, width), theme.window);
        for (const Cell cell : CellRange(edge)) {
            if (wrapsAt(map, cell, side)
                && exposedCells.intersects(QRect(cell, cell).adjusted(-3, -3, 3, 3)))
                paintOpening(painter, theme, cell, side, cellSize);
        }
    }
}

} // namespace beansnake
