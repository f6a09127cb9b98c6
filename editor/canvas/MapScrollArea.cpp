#include "editor/canvas/MapScrollArea.h"

#include "core/art/DevicePixels.h"
#include "core/art/board/Rim.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace beansnake {

namespace {

constexpr int normalCell = 32;
constexpr int largestFittedCell = 64;
constexpr int largestCell = 128;
constexpr int margin = 12;

// The range also takes in the present position, so that zooming never has to shift the map.
void setScrollRange(QScrollBar *bar, int origin, int mapLength, int viewLength, int cellSize)
{
    const int rim = rimWidth(cellSize);
    bar->setRange(std::min(-origin, -rim), std::max(-origin, mapLength + rim - viewLength));
    bar->setPageStep(viewLength);
    bar->setSingleStep(std::max(cellSize, 20));
    bar->setValue(-origin);
}

} // namespace

MapScrollArea::MapScrollArea(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
}

void MapScrollArea::fit()
{
    m_isFitted = true;
    const qreal ratio = devicePixelRatio();
    const QSize room = (maximumViewportSize() - QSize(2 * margin, 2 * margin)) * ratio;
    const int size =
        std::clamp(fittingCellSize(m_mapSize, room), 1, qRound(largestFittedCell * ratio));
    const QSize spare = maximumViewportSize() * ratio - m_mapSize * size;
    place(size, {spare.width() / 2, spare.height() / 2});
}

void MapScrollArea::zoom(int steps, QPointF anchor)
{
    const int wanted = qRound(m_cellSize * std::pow(1.25, steps));
    const int size = std::clamp(wanted == m_cellSize ? m_cellSize + steps : wanted, 1,
                                qRound(largestCell * devicePixelRatio()));
    const QPointF pixel = anchor * devicePixelRatio();
    m_isFitted = false;
    place(size, (pixel - (pixel - m_origin) * size / m_cellSize).toPoint());
}

void MapScrollArea::reveal(Cell cell)
{
    const QRectF view = viewport()->rect();
    const QRectF target = rectOf({cell, cell});
    if (view.contains(target))
        return;
    const auto shift = [](qreal low, qreal high, qreal length) {
        return std::max(0.0, 2 * margin - low) + std::min(0.0, length - 2 * margin - high);
    };
    panBy({shift(target.left(), target.right(), view.width()),
           shift(target.top(), target.bottom(), view.height())});
}

int MapScrollArea::zoomPercent() const
{
    return qRound(100 * m_cellSize / (normalCell * devicePixelRatio()));
}

Cell MapScrollArea::cellAt(QPointF position) const
{
    return beansnake::cellAt(position * devicePixelRatio() - m_origin, m_cellSize);
}

QRectF MapScrollArea::rectOf(QRect cells) const
{
    const QRectF pixels = pixelsOf(cells, m_cellSize).translated(m_origin);
    return {pixels.topLeft() / devicePixelRatio(), pixels.size() / devicePixelRatio()};
}

void MapScrollArea::setMapSize(QSize size)
{
    if (std::exchange(m_mapSize, size) != size)
        fit();
}

void MapScrollArea::panBy(QPointF distance)
{
    m_isFitted = false;
    place(m_cellSize, m_origin + (distance * devicePixelRatio()).toPoint());
}

void MapScrollArea::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_isFitted)
        fit();
    else
        place(m_cellSize, m_origin);
}

void MapScrollArea::wheelEvent(QWheelEvent *event)
{
    // Two fingers on a touchpad mean panning.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
        return;
    }
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        panBy({(turn.x() + turn.y()) / 2.0, 0});
        return;
    }
    m_wheelRest += turn.y();
    if (const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoom(steps, event->position());
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
}

void MapScrollArea::scrollContentsBy(int dx, int dy)
{
    if (m_isPlacing)
        return;
    m_isFitted = false;
    m_origin += QPoint(dx, dy);
    viewport()->update();
}

void MapScrollArea::place(int cellSize, QPoint origin)
{
    const QScopedValueRollback placing(m_isPlacing, true);
    const QSize map = m_mapSize * cellSize;
    const QSize view = viewPixels();
    // Some of the map always stays in sight.
    const auto held = [](int position, int mapLength, int viewLength) {
        const int kept = std::min({4 * margin, mapLength, viewLength});
        return std::clamp(position, kept - mapLength, viewLength - kept);
    };
    m_cellSize = cellSize;
    m_origin = {held(origin.x(), map.width(), view.width()),
                held(origin.y(), map.height(), view.height())};
    setScrollRange(horizontalScrollBar(), m_origin.x(), map.width(), view.width(), cellSize);
    setScrollRange(verticalScrollBar(), m_origin.y(), map.height(), view.height(), cellSize);
    viewport()->update();
    emit zoomChanged();
}

} // namespace beansnake
