#include "app/board/BoardView.h"

#include "app/board/BeanLayer.h"
#include "app/board/CursorLayer.h"
#include "app/board/DarkLayer.h"
#include "app/board/ForecastLayer.h"
#include "app/board/GhostLayer.h"
#include "app/board/GroundLayer.h"
#include "app/board/MarkLayer.h"
#include "app/board/ModeLayer.h"
#include "app/board/PieceLayer.h"
#include "app/board/SnakeLayer.h"
#include "core/art/DevicePixels.h"
#include "core/art/VersusFigures.h"
#include "core/art/board/Rim.h"
#include "core/level/Twist.h"

#include <QCoreApplication>
#include <QPaintEvent>
#include <QtMath>

namespace beansnake {

namespace {

constexpr int largestCell = 128;
constexpr int smallestEffectPixels = 26;
constexpr int scrollingCell = 16;
constexpr int frameIntervalMs = 16;
constexpr int stepByStepGlideMs = 90;

/// The step is a frame too, and the others share its time evenly, at 60 a second or more. So
/// every step has the same few pictures of the snake.
int frameIntervalWithin(int glideMs)
{
    const int frames = std::max(1, qCeil(glideMs * 60 / 1000.0));
    return (glideMs + frames - 1) / frames;
}

} // namespace

BoardView::BoardView(const Appearance &appearance, QWidget *parent)
    : QGraphicsView(parent)
    , m_appearance(appearance)

{
    setLayoutDirection(Qt::LeftToRight);
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    setScene(&m_scene);
    appearance.follow(this, [this](const Theme & /*theme*/) {
        m_state.tiles.reset();
        buildLayers();
    });
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    // Each frame names its own cells, and paints every pixel of them.

    setOptimizationFlag(DontAdjustForAntialiasing);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);

    m_clock.start();
    m_sinceStep.start();
    m_frameTimer.setTimerType(Qt::PreciseTimer);

    connect(&m_frameTimer, &QTimer::timeout, this, &BoardView::showFrame);
}

BoardView::~BoardView()
{
    setScene(nullptr);
}

void BoardView::setModel(std::shared_ptr<const GameModel> model, std::shared_ptr<const Ghost> ghost)
{
    if (m_state.model)
        m_state.model->disconnect(this);
    connect(model.get(), &GameModel::stepped, this, &BoardView::showStep);
    connect(model.get(), &GameModel::bumped, this, &BoardView::showBump);
    connect(model.get(), &GameModel::restored, this, &BoardView::showAfresh);
    connect(model.get(), &GameModel::phaseChanged, this, [this] { viewport()->update(); });
    m_state.model = std::move(model);
    m_state.ghost = std::move(ghost);
    showAfresh();
}

void BoardView::showAfresh()
{
    m_frameTimer.stop();
    m_ghostSteps = 0;
    m_state = {m_state.theme, m_state.model, m_state.ghost, m_state.tiles, m_state.players};
    buildLayers();
}

void BoardView::setPlayers(const QList<Player> &players)
{
    if (std::exchange(m_state.players, players) != players)
        buildLayers();
}

void BoardView::showRoute(const Route &route)
{
    if (std::exchange(m_state.route, route) != route)
        viewport()->update();
}

void BoardView::showHint(const QList<Cell> &cells, bool pointsTheWay)
{
    if (std::exchange(m_state.hinted, cells) != cells || m_state.pointsTheWay || pointsTheWay)
        viewport()->update();
    m_state.pointsTheWay = pointsTheWay;
}

void BoardView::showCursor(std::optional<Cell> cell)
{
    if (std::exchange(m_state.cursor, cell).has_value() != cell.has_value())
        buildLayers();
    followHead();
    viewport()->update();
}

QRect BoardView::screenRectOf(Cell cell) const
{
    const QRect rect = viewportTransform().mapRect(pixelsOf(cell, m_state.cellSize));
    return {viewport()->mapToGlobal(rect.topLeft()), rect.size()};
}

void BoardView::setBackdrop(const QImage &picture)
{
    m_backdrop = picture;
}

void BoardView::shakeHead()
{
    startEffect([this](Effects &effects) { effects.addShake(m_state.game().player().head()); });
}

void BoardView::celebrate()
{
    startEffect([this](Effects &effects) { effects.addFireworks(m_state.shownCells); });
}

void BoardView::showBump(Direction direction)
{
    m_state.bumpedTowards = direction;
    startEffect([this](Effects &effects) { effects.addBump(m_state.game().player().head()); });
}

void BoardView::startEffect(const std::function<void(Effects &)> &add)
{
    if (m_appearance.reducesMotion())
        return;
    updateCells(m_state.effects.advanceTo(m_clock.elapsed()));
    add(m_state.effects);
    if (!m_frameTimer.isActive()) {
        m_glideMs = 0;
        m_frameTimer.start(frameIntervalMs);
    }
}

void BoardView::drawBackground(QPainter *painter, const QRectF &rect)
{
    if (QRectF(m_state.boardPixels()).contains(rect))
        return;
    if (m_backdrop.isNull()) {
        painter->fillRect(rect, m_state.theme.backdrop);
        return;
    }
    painter->save();
    painter->resetTransform();
    painter->drawImage(-pos(), m_backdrop);
    painter->restore();
}

void BoardView::showGlide(qreal glide)
{
    setGlide(glide);
    updateCells(m_movingCells);
}

void BoardView::setGlide(qreal glide)
{
    if (m_state.hasHeadJumped && m_state.glide < 1 && glide >= 1)
        viewport()->update();
    m_state.glide = std::min(glide, 1.0);
    if (glide >= 1 && !m_state.effects.isRunning() && !m_pieces->isMoving())
        m_frameTimer.stop();
    followHead();
}

void BoardView::paintEvent(QPaintEvent *event)
{
    // The window has moved to a screen with another scale.
    if (m_state.pixelRatio != devicePixelRatio())
        buildLayers();

    const QTransform toScene = viewportTransform().inverted();
    m_state.exposedCells = {};
    const qreal reach = slack() > 0 ? 2 : -0.5;
    for (const QRect pixels : event->region())
        m_state.exposedCells +=
            cellsTouching(toScene.mapRect(QRectF(pixels)).adjusted(-reach, -reach, reach, reach),
                          m_state.cellSize);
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
    const Theme &chosen = m_appearance.theme();
    m_state.theme = (m_state.game().isVersus() ? themeFor(chosen, m_state.players) : chosen)
                        .in(m_state.game().level().scenery());
    m_state.shownCells = cellsWorthShowing(m_state.game().level().map);
    const int fitting =
        fittingCellSize(m_state.shownCells.size(), (viewport()->size() - QSize(2, 2)) * ratio);
    m_state.pixelRatio = ratio;
    // Several players need to see the whole board, however small that makes it.
    m_state.scrolls = fitting < smallestCell * ratio && !m_state.game().isVersus();
    m_state.cellSize = m_state.scrolls ? qRound(scrollingCell * ratio)
                                       : std::clamp(fitting, 1, qRound(largestCell * ratio));

    m_state.effects.setSmallestFigure(smallestEffectPixels * ratio / m_state.cellSize);

    if (!m_state.tiles || m_state.tiles->cellSize() != m_state.cellSize
        || m_state.tiles->theme().scenery != m_state.theme.scenery)
        m_state.tiles = std::make_shared<TilePainter>(m_state.theme, m_state.cellSize);
    m_scene.clear();
    m_ground = new GroundLayer(m_state);
    m_pieces = new PieceLayer(m_state);
    m_forecast = new ForecastLayer(m_state);
    m_marks = new MarkLayer(m_state);
    m_scene.addItem(m_ground);
    m_scene.addItem(m_pieces);
    if (m_state.ghost)
        m_scene.addItem(new GhostLayer(m_state));
    if (m_state.game().mode().isParty)
        m_scene.addItem(new ModeLayer(m_state));
    m_scene.addItem(new SnakeLayer(m_state));
    if (m_state.game().plays(Twist::Dark))
        m_scene.addItem(new DarkLayer(m_state));
    if (BeanLook::isNeededIn(m_state.game()))
        m_scene.addItem(new BeanLayer(m_state));
    m_scene.addItem(m_forecast);
    m_scene.addItem(m_marks);
    if (m_state.cursor)
        m_scene.addItem(new CursorLayer(m_state));
    m_scene.setSceneRect(m_state.scenePixels());
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    findMovingCells();
    followHead();
    viewport()->update();
}

void BoardView::showStep(const Step &step)
{
    const GameModel &model = *m_state.model;
    const Game &game = model.game();
    std::ranges::copy(step.snakes, m_state.lastMoves.begin());
    for (const Cell cell : step.changed)
        m_ground->refresh(cell);
    followTwists(step);
    if (game.mode().isParty)
        updateCells(ModeLayer::cellsChangedBy(step, game));
    m_state.bumpedTowards.reset();
    updateCells(m_forecast->follow());
    for (const GameEvent &event : step.events) {
        // It shapes the floor around it too.
        if (event.kind == GameEvent::Kind::WallGrew)
            updateCells(QRect(event.cell, event.cell).adjusted(-1, -1, 1, 1));
    }
    if (!step.changed.isEmpty())
        m_marks->findNearestBean();
    if (Route &route = m_state.route;
        !route.hops.isEmpty() && route.hops.first().to == game.player().head()) {
        route.hops.removeFirst();
        route.beans.removeOne(game.player().head());
    }
    if (std::ranges::any_of(game.snakes(), [&](const Snake &snake) {
            return !snake.isAlive() && game.stepsSinceCrash(snake) <= MarkLayer::crashMarkSteps;
        }))
        viewport()->update();

    // A ghost that is quicker, or has flipped, has changed more than its two ends.
    if (const int steps = m_state.ghost ? m_state.ghost->game().steps() : 0;
        steps != std::exchange(m_ghostSteps, steps) && !m_state.ghost->lastMove())
        viewport()->update();

    const bool isAnimated = !model.isHurried() && !m_appearance.reducesMotion();
    updateCells(m_movingCells + m_state.effects.advanceTo(m_clock.elapsed()));
    if (!m_appearance.reducesMotion() && (isAnimated || game.state() != GameState::Playing))
        m_state.effects.addStep(game, step);
    followSwallowedBeans(isAnimated && game.state() == GameState::Playing && !m_state.unflipped);
    findMovingCells();
    if (!step.changed.isEmpty())
        updateCells(m_pieces->follow(step.changed, isAnimated, m_clock.elapsed()));
    const bool glides = isAnimated && game.state() != GameState::Crashed;
    m_glideMs = !glides ? 0 : model.isStepByStep() ? stepByStepGlideMs : model.tickIntervalMs();
    m_sinceStep.start();
    m_frameTimer.start(glides ? frameIntervalWithin(m_glideMs) : frameIntervalMs);
    showGlide(glides ? 0 : 1);
}

void BoardView::followTwists(const Step &step)
{
    m_state.glide = 0;
    if (std::exchange(m_state.hasHeadJumped, step.hasHeadJumped()) || step.hasHeadJumped())
        viewport()->update();
    m_state.unflipped.reset();
    m_state.flights.clear();
    for (const GameEvent &event : step.events) {
        if (event.kind == GameEvent::Kind::Flipped)
            m_state.unflipped = m_state.game().player().flipped();
        else if (event.kind == GameEvent::Kind::BeanFled)
            m_state.flights.append(event);
        // Its twin may have waited for it without a frame.
        else if (const auto twin = m_state.game().beanOrder().at(event.cell).twin)
            updateCells(QRect(*twin, *twin));
    }
    if (m_state.isDark())
        updateCells(m_litCells + DarkLayer::litCells(m_state));
}

void BoardView::followSwallowedBeans(bool areShown)
{
    for (const Snake &snake : m_state.game().snakes()) {
        auto &swallowed = m_state.swallowed[snake.index];
        const int head = static_cast<int>(snake.body.lastIndex());
        if (m_state.lastMoves[snake.index].ate)
            swallowed.append(head);
        swallowed.removeIf(
            [&](int number) { return !areShown || head - number > SnakePose::swallowLength; });
    }
}

void BoardView::findMovingCells()
{
    m_movingCells = m_marks->arrowCells();
    for (const Snake &snake : m_state.game().snakes()) {
        if (snake.isAlive())
            m_movingCells += m_state.pose(snake).movingCells();
    }
    if (m_state.ghost)
        m_movingCells += m_state.ghostPose().movingCells();
    if (m_state.isDark()) {
        m_litCells = DarkLayer::litCells(m_state);
        m_movingCells &= m_litCells + m_marks->arrowCells();
    }
    for (const GameEvent &flight : std::as_const(m_state.flights))
        m_movingCells += (QRect(flight.from, flight.from) | QRect(flight.cell, flight.cell))
                             .adjusted(0, -1, 0, 0);
    if (const std::optional<Cell> box = m_state.lastMoves.front().boxTo)
        m_movingCells += QRect(*box, *box);
    // A ragged clip costs more than a few needless cells.
    constexpr int fewCells = 36;
    if (const QRect bounds = m_movingCells.boundingRect();
        bounds.width() * bounds.height() <= fewCells)
        m_movingCells = bounds;
}

void BoardView::showFrame()
{
    const qint64 nowMs = m_clock.elapsed();
    const QRegion animated = m_state.effects.advanceTo(nowMs) + m_pieces->advanceTo(nowMs);
    // As when the frame was due, so that a late one needs no pictures of its own.
    const qreal intervalMs = m_frameTimer.interval();
    const qreal dueMs = std::round(qreal(m_sinceStep.elapsed()) / intervalMs) * intervalMs;
    setGlide(m_glideMs > 0 ? dueMs / m_glideMs : 1);
    // At once, which spares the event loop a round in every frame.
    viewport()->repaint(onViewport(animated + m_movingCells));
}

// Not through an item, which would merge the head's and the tail's rectangles into one.
void BoardView::updateCells(const QRegion &cells)
{
    if (!cells.isEmpty())
        viewport()->update(onViewport(cells));
}

QRegion BoardView::onViewport(const QRegion &cells) const
{
    const QTransform toView = viewportTransform();
    QRegion pixels;
    for (const QRect part : cells)
        pixels += toView.mapRect(QRectF(pixelsOf(part, m_state.cellSize)))
                      .toAlignedRect()
                      .marginsAdded(QMargins() + slack());
    return pixels;
}

int BoardView::slack() const
{
    return m_state.pixelRatio == 1 ? 0 : 1;
}

void BoardView::followHead()
{
    if (m_state.scrolls && m_state.cursor)
        centerOn(pixelsOf(*m_state.cursor, m_state.cellSize).center());
    else if (m_state.scrolls)
        centerOn((m_state.pose(m_state.game().player()).headPosition() + QPointF(0.5, 0.5))
                 * m_state.cellSize);
}

} // namespace beansnake
