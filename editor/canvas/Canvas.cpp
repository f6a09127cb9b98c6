#include "editor/canvas/Canvas.h"

#include "core/art/DevicePixels.h"
#include "core/art/board/Rim.h"
#include "core/speech/CellText.h"
#include "core/ui/SpokenGrid.h"
#include "editor/document/LevelDocument.h"
#include "editor/tools/Toolbox.h"

#include <QMouseEvent>

namespace beansnake {

Canvas::Canvas(LevelDocument &document, Toolbox &tools, const Appearance &appearance,
               QWidget *parent)
    : MapScrollArea(parent)
    , m_document(document)
    , m_tools(tools)
    , m_theme(appearance.theme())
    , m_tiles(m_theme, 1)
    , m_spoken(new SpokenGrid(
          *this,
          {[this] { return accessibleName(); }, [&document] { return document.map().size(); },
           [&document](Cell cell) { return CellText::name(document.map(), cell); },
           [this](Cell cell) {
               return rectOf({cell, cell}).toRect().translated(viewport()->mapToGlobal(QPoint()));
           }}))
{
    setMinimumSize(200, 200);
    setStyleSheet("beansnake--Canvas { border: 1px solid palette(mid); }");
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    appearance.follow(this, [this](const Theme &theme) {
        m_tiles = TilePainter(theme.in(m_document.level().scenery()), cellSize());
        viewport()->update();
    });

    // The toolbox passes on every change of the document.
    connect(&tools, &Toolbox::previewChanged, this, &Canvas::refresh);
    connect(&document, &LevelDocument::changed, this, [this] { mark({}); });
    connect(&document, &LevelDocument::changed, this, &Canvas::sayCursor, Qt::QueuedConnection);
    connect(&document, &LevelDocument::replaced, this, &Canvas::fit);
    refresh();
}

void Canvas::setGridVisible(bool visible)
{
    m_picture.showsGrid = visible;
    viewport()->update();
}

void Canvas::mark(const QList<Cell> &cells)
{
    if (!cells.isEmpty())
        reveal(cells.first());
    if (std::exchange(m_picture.marked, cells) != cells)
        viewport()->update();
}

void Canvas::showFinding(const Finding &finding)
{
    if (std::exchange(m_picture.finding, finding) != finding)
        viewport()->update();
}

void Canvas::zoomAtPointer(int steps)
{
    const std::optional<Cell> pointer = m_tools.pointer();
    zoom(steps,
         pointer ? rectOf({*pointer, *pointer}).center() : QRectF(viewport()->rect()).center());
}

bool Canvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave && !m_tools.isPasting())
        m_tools.moveTo(std::nullopt);
    return MapScrollArea::viewportEvent(event);
}

void Canvas::paintEvent(QPaintEvent *event)
{
    if (m_tiles.cellSize() != cellSize())
        m_tiles = TilePainter(m_tiles.theme(), cellSize());
    QPainter painter(viewport());
    painter.fillRect(event->rect(), m_tiles.theme().backdrop);
    alignToDevicePixels(painter);
    painter.translate(origin());
    const QRectF exposed = QRectF(event->rect()).adjusted(-2, -2, 2, 2);
    m_picture.paint(painter, m_tiles, {cellAt(exposed.topLeft()), cellAt(exposed.bottomRight())},
                    devicePixelRatio());
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton || m_spaceClicks) {
        if (m_spaceClicks)
            m_spaceClicks = false;
        m_panFrom = event->position();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        m_dragsByKeyboard = false;
        m_tools.moveTo(cellAt(event->position()));
        if (event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::ControlModifier))
            m_tools.pick();
        else
            m_tools.press(event->button() == Qt::RightButton);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom)
        panBy(event->position() - std::exchange(*m_panFrom, event->position()));
    else if (!m_dragsByKeyboard)
        m_tools.moveTo(cellAt(event->position()));
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_panFrom) {
        m_panFrom.reset();
        viewport()->unsetCursor();
    } else {
        m_tools.moveTo(cellAt(event->position()));
        m_tools.release();
    }
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int key = event->key();
    if (const auto arrow = std::ranges::find(arrows, key); arrow != arrows.end()) {
        moveCursor(allDirections[arrow - arrows.begin()], event->modifiers());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        clickAtCursor();
    } else if (key == Qt::Key_Space) {
        m_spaceClicks = m_spaceClicks.value_or(!event->isAutoRepeat());
    } else if (key == Qt::Key_Escape) {
        m_dragsByKeyboard = false;
        m_tools.cancel();
        mark({});
    } else {
        MapScrollArea::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Shift && std::exchange(m_dragsByKeyboard, false))
        m_tools.release();
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()
        && std::exchange(m_spaceClicks, std::nullopt).value_or(false))
        clickAtCursor();
}

void Canvas::clickAtCursor()
{
    if (!m_tools.isDragging())
        m_tools.press(false);
    m_dragsByKeyboard = false;
    m_tools.release();
}

void Canvas::sayCursor()
{
    const std::optional<Cell> cell = m_tools.pointer();
    if (m_spoken->isHeard() && cell && m_picture.map.contains(*cell))
        m_spoken->say(CellText::underCursor(CellText::name(m_picture.map, *cell), *cell), *cell);
}

void Canvas::focusInEvent(QFocusEvent *event)
{
    // Queued, so that it follows Qt's own news of the focus.
    QMetaObject::invokeMethod(this, &Canvas::sayCursor, Qt::QueuedConnection);
    MapScrollArea::focusInEvent(event);
}

void Canvas::focusOutEvent(QFocusEvent *event)
{
    // The release would go elsewhere, and what was drawn so far should not be lost.
    m_dragsByKeyboard = false;
    m_tools.release();
    m_spaceClicks.reset();
    MapScrollArea::focusOutEvent(event);
}

void Canvas::refresh()
{
    if (const Theme placed = m_theme.in(m_document.level().scenery());
        placed.scenery != m_tiles.theme().scenery) {
        m_tiles = TilePainter(placed, cellSize());
        viewport()->update();
    }
    const CanvasPicture before = m_picture;
    const std::optional<Outcome> &preview = m_tools.preview();
    const bool isSolid = preview && (m_tools.isDragging() || m_tools.isPasting());
    m_picture.map = isSolid ? preview->map : m_document.map();
    m_picture.isDraft = isSolid && preview->map != m_document.map();
    m_picture.ghost = preview && !isSolid ? std::optional(preview->map) : std::nullopt;
    m_picture.selection = isSolid ? preview->selection : m_tools.selection();
    m_picture.edges = m_document.level().edges;
    m_picture.mirrorsLeftRight = m_tools.brush().mirrorsLeftRight;
    m_picture.mirrorsTopBottom = m_tools.brush().mirrorsTopBottom;
    m_picture.pointer = m_tools.pointer();
    setMapSize(m_picture.map.size());

    if (const auto cells = m_picture.changesSince(before)) {
        for (const QRect part : *cells)
            viewport()->update(rectOf(part).toAlignedRect().adjusted(-6, -6, 6, 6));
    } else {
        viewport()->update();
    }
    if (!m_panFrom) {
        const bool canMove = m_picture.pointer && m_picture.selection.contains(*m_picture.pointer);
        viewport()->setCursor(canMove                                       ? Qt::SizeAllCursor
                              : m_tools.canCarry() && !m_tools.isDragging() ? Qt::OpenHandCursor
                                                                            : Qt::ArrowCursor);
    }
}

void Canvas::moveCursor(Direction direction, Qt::KeyboardModifiers modifiers)
{
    constexpr int longStride = 5;
    // A quick hand is on its way before it has let Space go.
    if (m_spaceClicks == true) {
        m_spaceClicks = false;
        clickAtCursor();
    }
    const QRect bounds = m_document.map().rect();
    const bool drags = modifiers.testFlag(Qt::ShiftModifier);
    if (!drags && std::exchange(m_dragsByKeyboard, false))
        m_tools.release();
    if (!m_tools.pointer()) {
        m_tools.moveTo(bounds.center());
    } else {
        if (drags && !m_tools.isDragging()) {
            m_tools.press(false);
            m_dragsByKeyboard = true;
        }
        const Cell next =
            *m_tools.pointer()
            + offset(direction) * (modifiers.testFlag(Qt::ControlModifier) ? longStride : 1);
        m_tools.moveTo(pushedInto({next, next}, bounds).topLeft());
    }
    reveal(*m_tools.pointer());
    sayCursor();
}

} // namespace beansnake
