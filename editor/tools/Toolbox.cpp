#include "editor/tools/Toolbox.h"

#include "core/check/PieceText.h"
#include "core/formats/text/MapText.h"
#include "editor/document/LevelDocument.h"

#include <QClipboard>
#include <QGuiApplication>

namespace beansnake {

Toolbox::Toolbox(LevelDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    // An undo in mid-drag takes the ground from under the gesture.
    connect(&document, &LevelDocument::changed, this, [this] {
        m_gesture.reset();
        m_ground.reset();
        m_selection &= m_document.map().rect();
        refreshMode();
    });
    connect(&document, &LevelDocument::replaced, this, [this] {
        m_selection = {};
        m_clip.reset();
        refreshMode();
    });
}

void Toolbox::setItem(Item item)
{
    Brush brush = m_brush;
    brush.item = item;
    if (item >= Item::Start || brush.shape >= Shape::Eraser)
        brush.shape = Shape::Pencil;
    setBrush(brush);
}

void Toolbox::setPiece(Tile piece)
{
    m_brush.piece = piece;
    setItem(Item::Piece);
}

void Toolbox::setShape(Shape shape)
{
    Brush brush = m_brush;
    brush.shape = shape;
    if (brush.item >= Item::Start && shape > Shape::Pencil && shape < Shape::Eraser)
        brush.item = Item::Wall;
    setBrush(brush);
}

void Toolbox::pick()
{
    if (!m_pointer || !m_document.map().contains(*m_pointer))
        return;
    const Tile tile = m_document.map().at(*m_pointer);
    if (isPiece(tile))
        setPiece(isArrow(tile) ? PieceText::tilesOf(TileKind::Arrow).first() : tile);
    else if (tile == Tile::Floor)
        setShape(Shape::Eraser);
    else
        setItem(isStart(tile)        ? Item::Start
                : isPortal(tile)     ? Item::Portal
                : tile == Tile::Bean ? Item::Bean
                                     : Item::Wall);
}

bool Toolbox::canCarry() const
{
    if (m_clip || m_brush.shape != Shape::Pencil || !m_pointer
        || !m_document.map().contains(*m_pointer))
        return false;
    // A stroke of arrows goes on from an arrow.
    const Tile tile = m_document.map().at(*m_pointer);
    return (tile == Tile::Bean || isPiece(tile) || isPortal(tile))
           && !(isArrow(tile) && m_brush.item == Item::Piece && isArrow(m_brush.piece));
}

void Toolbox::setMirrors(bool leftRight, bool topBottom)
{
    setBrush({m_brush.item, m_brush.shape, leftRight, topBottom, m_brush.piece, m_brush.heldStart});
}

void Toolbox::moveTo(std::optional<Cell> cell)
{
    if (cell == m_pointer || (m_gesture && !cell))
        return;
    m_pointer = cell;
    m_justClicked.reset();
    if (m_gesture)
        m_gesture->moveTo(*cell);
    refresh();
}

void Toolbox::press(bool erases)
{
    if (m_gesture || (erases && m_clip)) {
        cancel();
    } else if (m_pointer) {
        m_gesture = newGesture(erases);
        refresh();
    }
}

void Toolbox::release()
{
    if (!m_gesture)
        return;
    const Outcome outcome = *m_preview;
    m_gesture.reset();
    m_justClicked = m_pointer;
    if (std::exchange(m_clip, std::nullopt) && !m_isStamp)
        m_brush.shape = Shape::Select;
    if (outcome.dropped > 0)
        emit notice(tr("%Ln start(s) or portal(s) did not fit and became floor.", nullptr,
                       outcome.dropped));
    if (m_brush.placesMarker() && m_pointer && outcome.map.contains(*m_pointer)
        && isStart(outcome.map.at(*m_pointer)))
        m_brush.heldStart = m_pointer;
    commit(outcome);
}

void Toolbox::cancel()
{
    if (m_gesture)
        m_gesture.reset();
    else if (m_clip)
        m_clip.reset();
    else
        m_selection = {};
    refreshMode();
}

QString Toolbox::hint() const
{
    if (m_clip)
        return tr(
            "Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.");
    if (m_brush.placesMarker() && m_brush.item == Item::Start)
        return tr(
            "Click to move the start that you last touched, or drag any. Click on one to turn it.");
    if (m_brush.placesMarker() && m_brush.item == Item::Rival)
        return tr(
            "Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.");
    if (m_brush.placesMarker())
        return tr(
            "Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.");
    if (m_brush.item == Item::Piece && m_brush.shape < Shape::Eraser)
        return has(m_brush.piece, Trait::Points)
                   ? tr("Drag to lay them along your stroke, and click on one to turn it. %1")
                         .arg(PieceText::rule(kindOf(m_brush.piece)))
                   : PieceText::rule(kindOf(m_brush.piece));
    switch (m_brush.shape) {
    case Shape::Fill:
        return tr("Click to fill an area. Right-click erases one.");
    case Shape::Eraser:
        return tr("Drag to erase.");
    case Shape::Select:
        return tr("Drag to select, then drag the selection to move it.");
    default:
        return tr("Drag to draw, right-drag to erase. The wheel zooms.");
    }
}

void Toolbox::selectAll()
{
    setShape(Shape::Select);
    m_selection = m_document.map().rect();
    m_ground.reset();
    refreshMode();
}

void Toolbox::copy() const
{
    if (!m_selection.isEmpty())
        QGuiApplication::clipboard()->setText(
            mapRows(copied(m_document.map(), m_selection)).join(u'\n') + u'\n');
}

void Toolbox::cut()
{
    copy();
    commit({erased(m_document.map(), m_selection), Edit::Cut});
}

bool Toolbox::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        emit notice(tr("There is nothing to paste."));
        return true;
    }
    constexpr qsizetype longestClip = 200'000;
    const Read<Map> clip = parseMapText(text.size() > longestClip ? QString() : text);
    if (!clip)
        return false;
    hold(*clip, false);
    return true;
}

void Toolbox::hold(const Map &clip, bool isStamp)
{
    m_gesture.reset();
    m_justClicked.reset();
    m_clip = clip;
    m_isStamp = isStamp;
    m_selection = {};
    m_pointer = m_pointer.value_or(m_document.map().rect().center());
    if (clip.size().boundedTo(m_document.map().size()) != clip.size())
        emit notice(tr("This is larger than the map, so part of it will be cut off."));
    refreshMode();
}

void Toolbox::erase()
{
    if (!m_selection.isEmpty())
        commit({erased(m_document.map(), m_selection), Edit::Erase, m_selection});
    else if (m_pointer)
        commit(strokeGesture({}, *m_pointer, true)->outcome(m_document.map()));
}

void Toolbox::transform(Transform transform)
{
    const Map &map = m_document.map();
    const Edit edit = transform >= Transform::RotateRight ? Edit::Rotate : Edit::Flip;
    if (m_clip) {
        m_gesture.reset();
        m_clip = transformed(*m_clip, transform);
        refresh();
    } else if (m_selection.isEmpty() || m_selection == map.rect()) {
        const Map turned = transformed(map, transform);
        commit({turned, edit, m_selection.isEmpty() ? QRect() : turned.rect()});
    } else {
        const Map clip = transformed(copied(map, m_selection), transform);
        const QSize shrink = m_selection.size() - clip.size();
        const QPoint corner = (m_ground ? m_unpushed : m_selection).topLeft();
        const QRect wanted =
            clip.rect().translated(corner + QPoint(shrink.width() / 2, shrink.height() / 2));
        const QRect target = pushedInto(wanted, map.rect());
        if (!map.rect().contains(target)) {
            emit notice(tr("Rotated, the selection would not fit on the map."));
            return;
        }
        commit({stamped(ground(), clip, target.topLeft()), edit, target, 0, ground()});
        m_unpushed = wanted;
    }
}

std::unique_ptr<Gesture> Toolbox::newGesture(bool erases) const
{
    if (m_clip)
        return pasteGesture(*m_clip, *m_pointer, m_isStamp);
    if (!erases && canCarry())
        return carryGesture(*m_pointer, strokeGesture(m_brush, *m_pointer, false));
    if (erases || m_brush.shape != Shape::Select)
        return strokeGesture(m_brush, *m_pointer, erases);
    return m_selection.contains(*m_pointer) ? moveGesture(m_selection, ground(), *m_pointer)
                                            : selectGesture(*m_pointer);
}

Map Toolbox::ground() const
{
    return m_ground ? *m_ground : erased(m_document.map(), m_selection);
}

void Toolbox::setBrush(const Brush &brush)
{
    m_brush = brush;
    m_gesture.reset();
    m_clip.reset();
    m_justClicked.reset();
    if (brush.shape != Shape::Select)
        m_selection = {};
    refreshMode();
}

void Toolbox::commit(const Outcome &outcome)
{
    m_gesture.reset();
    m_justClicked = m_pointer;
    const bool addsFirstPiece = hasPieces(outcome.map) && !hasPieces(m_document.map());
    m_document.applyMap(outcome.map, outcome.edit);
    m_selection = m_unpushed = outcome.selection;
    m_ground = outcome.ground;
    refreshMode();
    if (addsFirstPiece)
        emit firstPiecePlaced();
}

void Toolbox::refresh()
{
    const bool hovers = m_pointer && m_pointer != m_justClicked && m_brush.shape != Shape::Select;
    if (m_gesture) {
        m_preview = m_gesture->outcome(m_document.map());
    } else if (hovers || (m_clip && m_pointer)) {
        m_preview = newGesture(false)->outcome(m_document.map());
    } else {
        m_preview.reset();
    }
    emit previewChanged();
}

void Toolbox::refreshMode()
{
    refresh();
    emit modeChanged();
}

} // namespace beansnake
