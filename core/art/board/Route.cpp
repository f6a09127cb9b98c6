#include "core/art/board/Route.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/TwistFigures.h"
#include "core/art/board/Pieces.h"

#include <QHash>

#include <bit>

namespace beansnake {

namespace {

bool isUpright(const Route::Hop &hop)
{
    return offset(hop.direction).x() == 0;
}

/// Each straight run takes the nearest lane that no earlier one has taken in any of its cells.
void assignLanes(QList<Route::Hop> &hops)
{
    constexpr std::array lanes{0, 1, -1, 2, -2};
    std::array<QHash<Cell, unsigned>, 2> taken;
    for (auto first = hops.begin(); first != hops.end();) {
        const auto end = std::find_if(first, hops.end(), [&](const Route::Hop &hop) {
            return hop.direction != first->direction;
        });
        QHash<Cell, unsigned> &along = taken[isUpright(*first) ? 1 : 0];
        unsigned used = along.value(first->from);
        for (auto hop = first; hop != end; ++hop)
            used |= along.value(hop->to);
        const std::size_t index = std::countr_one(used) % lanes.size();
        for (along[first->from] |= 1U << index; first != end; ++first) {
            first->lane = lanes[index];
            along[first->to] |= 1U << index;
        }
    }
}

QColor colourOfLane(const Theme &theme, int lane)
{
    if (lane == 0 || theme.isPlain())
        return theme.route;
    const QColor &first = theme.route;
    return QColor::fromHsv(
        (first.hsvHue() + 360 + (std::abs(lane) == 1 ? 70 : 125) * (lane > 0 ? 1 : -1)) % 360,
        first.hsvSaturation(), first.value() * (lane > 0 ? 9 : 7) / 10);
}

/// A broad trail, and a faint box wherever one comes to rest.
void paintPushes(QPainter &painter, const Theme &theme, int cellSize,
                 const QList<Route::Hop> &pushes)
{
    const QColor trail = theme.isPlain() ? theme.wall : QColor(0xc27c2e);
    for (const Route::Hop &push : pushes) {
        // In halves, which a portal or an edge can put far apart.
        const QPointF half = QPointF(offset(push.direction)) / 2;
        for (const auto &[cell, reach] : {std::pair(push.from, half), {push.to, -half}}) {
            const CellFrame frame(painter, cell, cellSize);
            painter.setPen(QPen(trail, 0.24, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(reach * 0.42, reach);
        }
        const CellFrame frame(painter, push.to, cellSize);
        const bool goesOn = std::ranges::count(pushes, push.to, &Route::Hop::from) > 0;
        painter.setOpacity(painter.opacity() * (goesOn ? 0.35 : 0.75));
        painter.scale(0.5, 0.5);
        paintPiece(painter, theme, tileOf(TileKind::Box));
    }
}

} // namespace

Route Route::of(Game game, const Moves &moves)
{
    Route route;
    NoBeans noBeans;
    for (const Direction move : moves) {
        const Cell from = game.player().head();
        const Step step = game.step(move, noBeans);
        if (step.snakes.isEmpty() || !step.snakes.first().moved())
            break;
        const SnakeStep &made = step.snakes.first();
        route.hops.append({from, made.bitten.value_or(made.passage.to), made.direction});
        if (made.ate && game.level().goal == Goal::EatAll)
            route.beans.append(made.passage.to);
        if (made.boxTo)
            route.pushes.append({made.passage.to, *made.boxTo, made.direction});
    }
    assignLanes(route.hops);
    return route;
}

Route Route::round(const QList<Cell> &cells, const Moves &moves)
{
    Route route;
    for (qsizetype index = 0; index < cells.size(); ++index)
        route.hops.append({cells[index], cells[(index + 1) % cells.size()], moves[index]});
    return route;
}

Route Route::toNextBean(const Game &game, const Moves &moves)
{
    // Where the beans will be is then known only by playing.
    if (BeanLook::isNeededIn(game))
        return of(game, moves);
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
    const auto shiftOf = [&](const Hop &hop) {
        return (isUpright(hop) ? QPoint(1, 0) : QPoint(0, 1)) * hop.lane * (cellSize / 5);
    };
    // A corner lies where the lanes of its two hops cross.
    const auto shiftAt = [&](const Hop &hop, qsizetype other) {
        const bool turns =
            other >= 0 && other < hops.size() && isUpright(hops[other]) != isUpright(hop);
        return turns ? shiftOf(hops[other]) : QPoint();
    };
    paintPushes(painter, theme, cellSize, pushes);
    const QRect dot(QPoint(cellSize - width, cellSize - width) / 2, QSize(width, width));
    for (qsizetype index = 0; index < hops.size(); ++index) {
        const Hop &hop = hops[index];
        if (!nearby.contains(hop.from) && !nearby.contains(hop.to))
            continue;
        // In halves, which a portal or an edge can put far apart.
        const QPoint half = offset(hop.direction) * (cellSize / 2);
        const QColor colour = colourOfLane(theme, hop.lane);
        const QRect from = dot.translated(hop.from * cellSize + shiftOf(hop));
        const QRect to = dot.translated(hop.to * cellSize + shiftOf(hop));
        const bool leavesTheHead = index == 0 && hops.last().to != hop.from;
        painter.fillRect(from.translated(leavesTheHead ? half : shiftAt(hop, index - 1))
                             | from.translated(half),
                         colour);
        painter.fillRect(to.translated(shiftAt(hop, index + 1)) | to.translated(-half), colour);
        if (cellSize >= smallestArrowCell && (index % 2 == 1 || index + 1 == hops.size())) {
            const CellFrame frame(painter,
                                  hop.to + QPointF(shiftOf(hop)) / cellSize
                                      - QPointF(offset(hop.direction)) * 0.42,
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
        const QString number = QString::number(beansBefore + index + 1);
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
