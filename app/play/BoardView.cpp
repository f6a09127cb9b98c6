#include "app/play/BoardView.h"

#include "app/play/GroundLayer.h"
#include "app/play/MarkLayer.h"
#include "app/play/SnakeLayer.h"
#include "core/art/DevicePixels.h"
#include "core/art/Rim.h"

#include <QPaintEvent>

namespace beansnake {

namespace {

constexpr int largestCell = 96;
constexpr int scrollingCell = 16;
constexpr int frameIntervalMs = 16;
constexpr int stepByStepGlideMs = 90;

} // namespace

BoardView::BoardView(const Theme &theme, QWidget *parent)
    : QGraphicsView(parent)
    , m_state{theme}
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    setScene(&m_scene);
    setBackgroundBrush(theme.window);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);

    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(frameIntervalMs);
    connect(&m_frameTimer, &QTimer::timeout, this, &BoardView::showFrame);
}

BoardView::~BoardView()
{
    setScene(nullptr);
}

void BoardView::setModel(const GameModel &model)
{
    if (m_state.model != nullptr)
        m_state.model->disconnect(this);
    m_state.model = &model;
    connect(&model, &GameModel::stepped, this, &BoardView::showStep);
    connect(&model, &GameModel::restored, this, &BoardView::showAfresh);
    connect(&model, &GameModel::phaseChanged, this, [this] { viewport()->update(); });
    showAfresh();
}

void BoardView::showAfresh()
{
    m_frameTimer.stop();
    m_state = {m_state.theme, m_state.model};
    buildLayers();
}

void BoardView::showRoute(const Route &route)
{
    m_state.route = route;
    viewport()->update();
}

QRect BoardView::cellRect(Cell cell) const
{
    return viewportTransform().mapRect(QRectF(pixelsOf(cell, m_state.cellSize))).toRect();
}

void BoardView::showGlide(qreal glide)
{
    m_state.glide = std::min(glide, 1.0);
    if (glide >= 1)
        m_frameTimer.stop();
    followHead();
    updateCells(m_movingCells);
}

void BoardView::paintEvent(QPaintEvent *event)
{
    // The window has moved to a screen with another scale.
    if (m_state.pixelRatio != devicePixelRatio())
        buildLayers();

    const QTransform toScene = viewportTransform().inverted();
    m_state.exposedCells = {};
    for (const QRect pixels : event->region())
        m_state.exposedCells +=
            cellsTouching(toScene.mapRect(QRectF(pixels)).adjusted(-2, -2, 2, 2), m_state.cellSize);
    QGraphicsView::paintEvent(event);
}

void BoardView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    buildLayers();
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void BoardView::buildLayers()
{
    if (m_state.model == nullptr)
        return;
    const qreal ratio = devicePixelRatio();
    const int fitting = fittingCellSize(m_state.game().level().map.size(),
                                        (viewport()->size() - QSize(2, 2)) * ratio);
    m_state.pixelRatio = ratio;
    m_state.scrolls = fitting < smallestCell * ratio;
    m_state.cellSize = m_state.scrolls ? qRound(scrollingCell * ratio)
                                       : std::min(fitting, qRound(largestCell * ratio));

    m_scene.clear();
    m_ground = new GroundLayer(m_state);
    m_marks = new MarkLayer(m_state);
    m_scene.addItem(m_ground);
    m_scene.addItem(new SnakeLayer(m_state));
    m_scene.addItem(m_marks);
    m_scene.setSceneRect(m_state.scenePixels());
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    m_movingCells = m_state.pose().movingCells() + m_marks->arrowCells();
    followHead();
    viewport()->update();
}

void BoardView::showStep(const Step &step)
{
    const SnakeStep &own = step.snakes.first();
    if (!own.moved()) {
        m_state.crashedTowards = own.direction;
        showGlide(1);
        return;
    }
    updateCells(m_movingCells);
    m_state.lastMove = own;
    m_movingCells = m_state.pose().movingCells() + m_marks->arrowCells();

    m_ground->refresh(own.passage.to);
    for (const Cell bean : step.newBeans) {
        m_ground->refresh(bean);
        updateCells(QRect(bean, bean));
    }
    if (own.ate || !step.newBeans.isEmpty())
        m_marks->findNearestBean();

    m_glideMs = m_state.model->isStepByStep() ? stepByStepGlideMs : m_state.model->tickIntervalMs();
    m_sinceStep.start();
    // Left running from step to step, so that frames stay evenly spaced.
    if (!m_frameTimer.isActive())
        m_frameTimer.start();
    showGlide(0);
}

void BoardView::showFrame()
{
    showGlide(static_cast<qreal>(m_sinceStep.nsecsElapsed()) / 1e6 / m_glideMs);
}

// Through the scene, because an item would merge the head's and the tail's rectangles into one.
void BoardView::updateCells(const QRegion &cells)
{
    for (const QRect part : cells)
        m_scene.update(pixelsOf(part, m_state.cellSize));
}

void BoardView::followHead()
{
    if (m_state.scrolls)
        centerOn((m_state.pose().headPosition() + QPointF(0.5, 0.5)) * m_state.cellSize);
}

} // namespace beansnake
