#include "editor/canvas/CanvasPicture.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/Sketch.h"
#include "core/art/Symbols.h"
#include "core/art/board/Rim.h"
#include "editor/document/MapEdits.h"

namespace beansnake {

namespace {

constexpr int smallestGridCell = 8;

struct Pass
{
    QPainter &painter;
    const Theme &theme;
    int cellSize;
    QRect cells;
    /// One screen pixel, in device pixels.
    int line;

    void frame(QRect area, int width, const QColor &colour) const
    {
        for (const QRect side : QRegion(area) - area.adjusted(width, width, -width, -width))
            painter.fillRect(side, colour);
    }

    /// Light on dark, so that it shows on walls and on floor.
    void outline(QRect area, const QColor &colour) const
    {
        frame(pixelsOf(area, cellSize).adjusted(-line, -line, line, line), 3 * line + line,
              theme.backdrop);
        frame(pixelsOf(area, cellSize), 2 * line, colour);
    }
};

void paintGrid(const Pass &pass)
{
    const QColor colour = pass.theme.grid;
    const QRect area = pixelsOf(pass.cells, pass.cellSize);
    for (int x = area.left(); x <= area.right(); x += pass.cellSize)
        pass.painter.fillRect(x, area.top(), 1, area.height(), colour);
    for (int y = area.top(); y <= area.bottom(); y += pass.cellSize)
        pass.painter.fillRect(area.left(), y, area.width(), 1, colour);
}

void paintStartNumbers(const Pass &pass, const Map &map)
{
    const QList<Cell> starts = map.cellsWhere(isStart).mid(0, maxStarts + 1);

    for (int index = 0; index < starts.size() && starts.size() > 1; ++index) {
        // As an image, since a curve that the edge of a repaint cuts is shaded differently.
        const QImage badge = figureImage(2 * pass.cellSize, [&](QPainter &painter) {
            const CellFrame frame(painter, {0.34, 0.66}, pass.cellSize);
            painter.scale(0.56, 0.56);
            paintBadge(painter, index + 1, pass.theme.eye, pass.theme.pupil);
        });
        pass.painter.drawImage((starts[index] - Cell(0, 1)) * pass.cellSize, badge);
    }
}

void paintMarks(const Pass &pass, const QList<Cell> &marked, const QColor &colour)
{
    constexpr qsizetype mostOutlines = 300;
    QColor wash = colour;
    wash.setAlpha(70);
    for (const Cell cell : marked) {
        if (!pass.cells.adjusted(-1, -1, 1, 1).contains(cell))
            continue;
        pass.painter.fillRect(pixelsOf(cell, pass.cellSize), wash);
        if (marked.size() <= mostOutlines)
            pass.frame(pixelsOf(cell, pass.cellSize), 2 * pass.line, colour);
    }
}

void paintOrder(const Pass &pass, QLineF line)
{
    using namespace sketch;
    const CellFrame frame(pass.painter, line.p1(), pass.cellSize);
    pass.painter.rotate(-line.angle());
    // Bowed, so that it is not hidden by others on the same row.
    const qreal end = line.length() - 0.3;
    const qreal bow = -0.2 - end / 9;
    const QPainterPath shaft =
        curve({{0.28, -0.14}, {end * 0.35, bow}, {end * 0.7, bow}, {end, -0.16}});
    for (const auto &[colour, width] :
         {std::pair(pass.theme.window, 0.2), {pass.theme.route, 0.1}}) {
        stroke(pass.painter, shaft, colour, width);
        const Local tip(pass.painter, shaft.currentPosition(), 1, -shaft.angleAtPercent(0.96));
        stroke(pass.painter, sketch::line({{-0.22, -0.18}, {0, 0}, {-0.22, 0.18}}), colour, width);
    }
}

void paintSigns(const Pass &pass, const Finding &finding)
{
    for (const QLine order : finding.orders)
        paintOrder(pass, order);
    for (const Cell cell : finding.crossed) {
        const CellFrame frame(pass.painter, cell + QPointF(-0.22, -0.22), pass.cellSize);
        pass.painter.scale(0.6, 0.6);
        paintCrash(pass.painter, pass.theme);
    }
    if (finding.pinned) {
        const CellFrame frame(pass.painter, *finding.pinned + QPointF(0.3, -0.3), pass.cellSize);
        sketch::inked(pass.painter, sketch::oval({}, 0.2), pass.theme.window, pass.theme.text,
                      0.025);
        pass.painter.scale(0.26, 0.26);
        paintSymbol(pass.painter, pass.theme, Symbol::Flag, pass.theme.crash);
    }
}

/// The piece under the pointer, if it has partners to light.
Tile pointedPiece(const CanvasPicture &picture)
{
    const Tile tile = picture.pointer && picture.map.contains(*picture.pointer)
                          ? picture.map.at(*picture.pointer)
                          : Tile::Floor;
    return switchOf(tile) != 0 ? tile : Tile::Floor;
}

void paintPartners(const Pass &pass, const Map &map, Tile piece)
{
    for (const Cell cell : CellRange(pass.cells.adjusted(-1, -1, 1, 1) & map.rect())) {
        if (!arePartners(piece, map.at(cell)))
            continue;
        // A light ring on a dark one shows round a piece of any colour.
        const qreal radius = 0.72 * pass.cellSize;
        pass.painter.save();
        pass.painter.setRenderHint(QPainter::Antialiasing);
        pass.painter.setBrush(QColor(255, 255, 255, 40));
        for (const auto &[colour, width] : {std::pair{Qt::black, 0.13}, {Qt::white, 0.08}}) {
            pass.painter.setPen(QPen(colour, width * pass.cellSize));
            pass.painter.drawEllipse(QRectF(pixelsOf(cell, pass.cellSize)).center(), radius,
                                     radius);
        }
        pass.painter.restore();
    }
}

QRect withMargin(QRect cells)
{
    return cells.isEmpty() ? cells : cells.adjusted(-2, -2, 2, 2);
}

} // namespace

std::optional<QRegion> CanvasPicture::changesSince(const CanvasPicture &before) const
{
    const auto frame = [](const CanvasPicture &picture) {
        return std::tuple(picture.map.size(), picture.edges, picture.showsGrid,
                          picture.mirrorsLeftRight, picture.mirrorsTopBottom, picture.selection,
                          picture.marked, pointedPiece(picture),
                          picture.isDraft && picture.finding != Finding());
    };
    const QRect mapChange =
        map.size() == before.map.size() ? differingArea(map, before.map) : QRect();
    // A wrapping edge shows on both sides, and one start can renumber the others.
    const bool reachesFar =
        !mapChange.isEmpty()
        && ((edges == Edges::Wrap && !map.rect().adjusted(1, 1, -1, -1).contains(mapChange))
            || map.cellsWhere(isStart) != before.map.cellsWhere(isStart));
    if (frame(*this) != frame(before) || reachesFar)
        return std::nullopt;

    QRegion cells = withMargin(mapChange);
    for (const CanvasPicture *picture : {this, &before}) {
        if (picture->ghost)
            cells += withMargin(differingArea(picture->map, *picture->ghost));
        if (picture->pointer)
            cells += withMargin({*picture->pointer, *picture->pointer});
    }
    return cells;
}

void CanvasPicture::paint(QPainter &painter, TilePainter &tiles, QRect exposedCells,
                          qreal pixelRatio) const
{
    const Theme &theme = tiles.theme();
    const int cellSize = tiles.cellSize();
    const Pass pass{painter, theme, cellSize, exposedCells & map.rect(),
                    std::max(1, qRound(pixelRatio))};
    if (pass.cells != exposedCells)
        paintRim(painter, tiles, map, edges, map.rect(), exposedCells);
    if (!pass.cells.isEmpty()) {
        painter.drawImage(pass.cells.topLeft() * cellSize,
                          !isDraft && finding.position
                              ? tiles.render(*finding.position, pass.cells)
                              : tiles.render(!isDraft && finding.proposal ? *finding.proposal : map,
                                             pass.cells, edges));
        if (const QRect area =
                ghost ? withMargin(differingArea(map, *ghost)) & pass.cells : QRect();
            !area.isEmpty()) {
            painter.setOpacity(0.6);
            painter.drawImage(area.topLeft() * cellSize, tiles.render(*ghost, area, edges));
            painter.setOpacity(1);
        }
        if (showsGrid && cellSize >= smallestGridCell * pixelRatio)
            paintGrid(pass);
    }
    if (!isDraft) {
        Theme other = theme;
        other.route = theme.crash;
        painter.save();
        painter.setOpacity(0.6);
        painter.translate(QPoint(cellSize, cellSize) / 9);
        finding.otherRoute.paintLine(painter, other, cellSize, exposedCells);
        painter.restore();
        const Route &route = finding.route;
        route.paintLine(painter, theme, cellSize, exposedCells);
        // The beans go on top of the line.
        for (const Cell bean : route.beans) {
            if (cellSize >= smallestGridCell && pass.cells.contains(bean))
                painter.drawImage(bean * cellSize, tiles.bean());
        }
        route.paintBeanNumbers(painter, theme, cellSize, exposedCells);
        paintMarks(pass, finding.blamed, theme.crash);
        paintMarks(pass, finding.noted, theme.route);
        paintSigns(pass, finding);
    }
    if (isDraft || !finding.position)
        paintStartNumbers(pass, map);
    paintMarks(pass, marked, theme.crash);
    if (const Tile piece = pointedPiece(*this); piece != Tile::Floor)
        paintPartners(pass, map, piece);

    const QRect board = pixelsOf(map.rect(), cellSize);
    if (mirrorsLeftRight)
        painter.fillRect(board.width() / 2 - pass.line, 0, 2 * pass.line, board.height(),
                         theme.portalRings[0]);
    if (mirrorsTopBottom)
        painter.fillRect(0, board.height() / 2 - pass.line, board.width(), 2 * pass.line,
                         theme.portalRings[0]);
    if (!selection.isEmpty()) {
        QColor wash = theme.focus;
        wash.setAlpha(45);
        painter.fillRect(pixelsOf(selection, cellSize), wash);
        pass.outline(selection, theme.focus);
    }
    if (pointer && map.contains(*pointer))
        pass.frame(pixelsOf(*pointer, cellSize), 2 * pass.line, theme.route);
}

} // namespace beansnake
