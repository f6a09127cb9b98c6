#include "core/art/Route.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"

namespace beansnake {

Route Route::of(Game game, const Moves &moves)
{
    Route route;
    NoBeans noBeans;
    for (const Direction move : moves) {
        const Cell from = game.player().head();
        const Step step = game.step(move, noBeans);
        if (step.snakes.isEmpty() || !step.snakes.first().moved())
            break;
        route.hops.append({from, game.player().head(), game.player().heading()});
        if (step.snakes.first().ate)
            route.beans.append(game.player().head());
    }
    return route;
}

Route Route::toNextBean(const Game &game, const Moves &moves)
{
    Route route;
    Cell from = game.player().head();
    Direction heading = game.player().heading();
    for (qsizetype index = 0; index < moves.size() && route.beans.isEmpty(); ++index) {
        heading = game.arena().headingAfter(from, heading, moves[index]);
        const Passage way = game.arena().passage(from, heading);
        if (way.obstacle != Obstacle::None)
            break;
        route.hops.append({std::exchange(from, way.to), way.to, heading});
        if (game.beans().contains(way.to))
            route.beans.append(way.to);
    }
    return route;
}

void Route::paintLine(QPainter &painter, const Theme &theme, int cellSize, QRect exposedCells) const
{
    constexpr int smallestArrowCell = 12;
    const QRect nearby = exposedCells.adjusted(-1, -1, 1, 1);
    const int width = std::clamp(cellSize / 8, 1, 2 + cellSize / 20);
    const QColor colour = theme.route;
    const QRect dot(QPoint(cellSize - width, cellSize - width) / 2, QSize(width, width));
    for (qsizetype index = 0; index < hops.size(); ++index) {
        const Hop &hop = hops[index];
        if (!nearby.contains(hop.from) && !nearby.contains(hop.to))
            continue;
        // In halves, which a portal or an edge can put far apart.
        const QPoint half = offset(hop.direction) * (cellSize / 2);
        const QRect from = dot.translated(hop.from * cellSize);
        const QRect to = dot.translated(hop.to * cellSize);
        painter.fillRect(from.translated(index == 0 ? half : QPoint()) | from.translated(half),
                         colour);
        painter.fillRect(to | to.translated(-half), colour);
        if (cellSize >= smallestArrowCell && (index % 2 == 1 || index + 1 == hops.size())) {
            const CellFrame frame(painter, hop.to - QPointF(offset(hop.direction)) * 0.42,
                                  cellSize);
            painter.scale(1.15, 1.15);
            paintChevron(painter, colour, degrees(hop.direction));
        }
    }
}

void Route::paintBeanNumbers(QPainter &painter, const Theme &theme, int cellSize,
                             QRect exposedCells) const
{
    constexpr int smallestCell = 14;
    if (cellSize < smallestCell)
        return;
    painter.save();
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(9, cellSize * 3 / 10));
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics(font);
    for (qsizetype index = 0; index < beans.size(); ++index) {
        if (!exposedCells.adjusted(-3, -1, 3, 1).contains(beans[index]))
            continue;
        const QString number = QString::number(index + 1);
        QRect tag(0, 0, std::max(metrics.height(), metrics.horizontalAdvance(number) + 6),
                  metrics.height());
        tag.moveCenter(beans[index] * cellSize + QPoint(cellSize * 5 / 6, cellSize / 8));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.window);
        painter.drawRoundedRect(tag, tag.height() / 2.0, tag.height() / 2.0);
        painter.setPen(theme.text);
        painter.drawText(tag, Qt::AlignCenter, number);
    }
    painter.restore();
}

} // namespace beansnake
