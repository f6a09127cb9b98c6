#include "core/art/board/Rim.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/board/TilePainter.h"

namespace beansnake {

using namespace sketch;

namespace {

/// The part of the rim that lies beyond an area on one side.
QRect beyond(QRect area, Direction side, int width)
{
    const QPoint way = offset(side);
    const QRect grown = area.adjusted(std::min(way.x(), 0) * width, std::min(way.y(), 0) * width,
                                      std::max(way.x(), 0) * width, std::max(way.y(), 0) * width);
    return grown & grown.translated(way.x() * area.width(), way.y() * area.height());
}

int rimOutlineWidth(int cellSize)
{
    return std::max(2, cellSize / 18);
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
    painter.fillRect(area, theme.backdrop);
    painter.fillRect(area, fade);

    // Small cells get one arrow for every few.
    const int spacing = (cellSize + 23) / cellSize;
    if ((cell.x() + cell.y()) % spacing == 0) {
        const qreal size = width * 1.9;
        const CellFrame frame(painter, middle / size - QPointF(0.5, 0.5), size);
        paintChevron(painter, theme.onBackdrop, degrees(side));
    }
}

} // namespace

int rimWidth(int cellSize)
{
    return std::max(6, cellSize * 3 / 5);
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

QRect cellsWorthShowing(const Map &map)
{
    QRect cells;
    for (const Cell cell : map.cells()) {
        if (map.at(cell) != Tile::Wall && !cells.contains(cell))
            cells |= QRect(cell, cell);
    }
    return cells.isEmpty() ? map.rect() : cells;
}

void paintRim(QPainter &painter, TilePainter &tiles, const Map &map, Edges edges, QRect shown,
              const QRegion &exposedCells)
{
    const Theme &theme = tiles.theme();
    const int cellSize = tiles.cellSize();
    const int width = rimWidth(cellSize);
    const int reach = (width + cellSize - 1) / cellSize;
    const QRect board = pixelsOf(shown, cellSize);
    const int outline = rimOutlineWidth(cellSize);
    const QRect outer = board.adjusted(-width, -width, width, width);
    const QPainterPath frame =
        block(QRectF(outer).adjusted(outline / 2.0, outline / 2.0, -outline / 2.0, -outline / 2.0),
              theme.isBlocky ? 0 : width * 0.6);

    const QRegion cells = (exposedCells & shown.adjusted(-reach, -reach, reach, reach)) - shown;
    if (cells.isEmpty())
        return;
    {
        const Local clipped(painter);
        painter.setClipPath(frame, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        for (const QRect part : cells)
            painter.drawImage(part.topLeft() * cellSize, tiles.render(map, part, edges));
    }
    {
        const Local smooth(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(
            frame, QPen(theme.wallFace, outline, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    }
    if (edges == Edges::Solid)
        return;

    const auto wrapsAt = [&](Cell cell, Direction side) {
        return !showsWall(map, cell + offset(side), edges);
    };
    for (const Direction side : allDirections) {
        const QRect edge = beyond(shown, side, 1).translated(-offset(side));
        const Direction next = turnedRight(side);
        const Cell corner = (edge & beyond(shown, next, 1).translated(-offset(next))).topLeft();
        if (wrapsAt(corner, side) && wrapsAt(corner, next))
            painter.fillRect(beyond(beyond(board, side, width), next, width), theme.backdrop);
        for (const Cell cell : CellRange(edge)) {
            if (wrapsAt(cell, side)
                && exposedCells.intersects(QRect(cell, cell).adjusted(-3, -3, 3, 3)))
                paintOpening(painter, theme, cell, side, cellSize);
        }
    }
}

} // namespace beansnake
