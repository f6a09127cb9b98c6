#include "app/pages/kit/PageButton.h"

#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "core/art/Sketch.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace beansnake {

using namespace sketch;

namespace {

constexpr qreal iconSide = 3.5;

/// Among those that the arrow keys reach.
QWidget *neighbour(const QWidget &from, QPoint towards, const QWidget &within)
{
    const auto centre = [](const QWidget &widget) {
        return widget.mapToGlobal(widget.rect().center());
    };
    QWidget *nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget *other : within.findChildren<QWidget *>()) {
        if (other->focusPolicy() != Qt::StrongFocus || !other->isVisible() || !other->isEnabled()
            || other->isAncestorOf(&from) || other->window() != from.window())
            continue;
        const QPoint offset = centre(*other) - centre(from);
        const int ahead = QPoint::dotProduct(offset, towards);
        // What lies side by side with it is neither above nor below.
        if (towards.x() == 0 && ahead < (other->height() + from.height()) / 2
            && std::abs(offset.x()) > (other->width() + from.width()) / 2)
            continue;
        // Anywhere along a wide neighbour counts as straight ahead.
        const int aside = std::max(0, offset.manhattanLength() - ahead
                                          - (towards.x() == 0 ? other->width() / 2 : 0));
        const int distance = ahead + aside * (towards.y() == 0 ? 8 : 2);
        if (ahead > from.height() / 3 && distance < least) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace

bool moveFocus(const QWidget &from, int key)
{
    static const QMap<int, QPoint> arrows{{Qt::Key_Left, {-1, 0}},
                                          {Qt::Key_Right, {1, 0}},
                                          {Qt::Key_Up, {0, -1}},
                                          {Qt::Key_Down, {0, 1}}};
    if (!arrows.contains(key))
        return false;
    // What has scrolled out of view comes before what lies beyond the view's edge.
    for (const QWidget *within = &from; within != nullptr; within = within->parentWidget()) {
        QWidget *next = within->isWindow() || within->inherits("QScrollArea")
                            ? neighbour(from, arrows[key], *within)
                            : nullptr;
        if (next != nullptr)
            next->setFocus();
        if (next != nullptr || within->isWindow())
            break;
    }
    return true;
}

PageButton::PageButton(const char *name, Kind kind, Symbol symbol)
    : m_kind(kind)
    , m_symbol(symbol)
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void PageButton::setSymbol(Symbol symbol)
{
    if (std::exchange(m_symbol, symbol) != symbol)
        update();
}

void PageButton::setName(const QString &name)
{
    setToolTip(name);
    setAccessibleName(name);
}

QSize PageButton::sizeHint() const
{
    const auto size = [this](qreal width, qreal height) {
        return QSize(units(*this, width), units(*this, height));
    };
    if (m_kind == Kind::Icon)
        return size(iconSide, iconSide + (text().isEmpty() ? 0.2 : 1.4));
    const QSize words(QFontMetrics(textFont()).size(Qt::TextShowMnemonic, text()).width(), 0);
    if (m_kind == Kind::Minor)
        return words + size(1.1, 1.75);
    const qreal symbol = m_symbol == Symbol::None ? 0 : 1.5;
    return words + (m_kind == Kind::Primary ? size(2.8 + symbol, 3.6) : size(2.1 + symbol, 3));
}

void PageButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = themeOf(*this);
    const int unit = units(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(textFont());
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    if (m_kind == Kind::Icon) {
        paintIcon(painter, theme);
        return;
    }
    const bool isAccented = m_kind == Kind::Primary || isChecked();
    const QColor ink = isAccented ? theme.onAccent : theme.text;
    QRectF face = QRectF(rect()).adjusted(2, 2, -2, -2);
    if (m_kind == Kind::Minor)
        inked(painter, block(face, theme.isBlocky ? 0 : unit * 0.5),
              isAccented     ? theme.accent
              : underMouse() ? theme.surfaceHover
                             : theme.surface,
              hasFocus()        ? theme.highlight
              : theme.isPlain() ? theme.border
                                : theme.outline,
              hasFocus() ? (isCheckable() ? 2.5 : 2) : 1);
    else
        face = paintSlab(painter, rect(),
                         isAccented      ? theme.accent
                         : isCheckable() ? theme.surface
                                         : theme.window);
    if (m_symbol != Symbol::None) {
        const int words = painter.fontMetrics().size(Qt::TextShowMnemonic, text()).width();
        const int onward = isRightToLeft() ? -1 : 1;
        face.translate(onward * unit * -0.75, 0);
        const Local local(painter, face.center() + QPointF(onward * (words / 2.0 + unit), 0), unit);
        painter.scale(onward, 1);
        paintSymbol(painter, theme, m_symbol, ink);
    }
    painter.setPen(ink);
    const bool underlines = style()->styleHint(QStyle::SH_UnderlineShortcut) != 0;
    painter.drawText(
        face, Qt::AlignCenter | (underlines ? Qt::TextShowMnemonic : Qt::TextHideMnemonic), text());
}

void PageButton::keyPressEvent(QKeyEvent *event)
{
    if (focusPolicy() != Qt::StrongFocus || !moveFocus(*this, event->key()))
        QPushButton::keyPressEvent(event);
}

QRectF PageButton::paintSlab(QPainter &painter, const QRectF &bounds, const QColor &colour) const
{
    Slab slab(bounds, units(*this));
    if (isDown()) {
        slab.depth /= 2;
        slab.face.translate(0, slab.depth);
    }
    const bool isRinged =
        hasFocus()
        || (m_isPreferred && qobject_cast<QPushButton *>(window()->focusWidget()) == nullptr);
    const bool isLit = underMouse() && isEnabled();
    slab.paint(painter, themeOf(*this),
               isLit ? colour.lighter(colour.lightness() > 200 ? 96 : 115) : colour, isRinged);
    return slab.face;
}

QFont PageButton::textFont() const
{
    if (m_kind == Kind::Minor)
        return pageFont(*this, 0.88, QFont::Normal);
    const bool isTall = height() > units(*this, 4.2) && parentWidget()->layout() == nullptr;
    return pageFont(*this, m_kind == Kind::Primary ? (isTall ? 1.55 : 1.2)
                           : m_kind == Kind::Icon  ? 0.82
                                                   : 0.95);
}

void PageButton::paintIcon(QPainter &painter, const Theme &theme) const
{
    const int caption = text().isEmpty() ? 0 : units(*this, 1.2);
    const int side = std::min(width(), height() - caption - units(*this, 0.2));
    const QRectF face =
        paintSlab(painter, QRect((width() - side) / 2, 0, side, height() - caption), theme.window);
    painter.setPen(theme.onBackdrop);
    drawFitted(painter, QRect(0, height() - caption, width(), caption), Qt::AlignCenter, text());
    const Local local(painter, face.center(), face.width() * 0.5);
    if (isRightToLeft()
        && (m_symbol == Symbol::Back || m_symbol == Symbol::Next || m_symbol == Symbol::Leave))
        painter.scale(-1, 1);
    paintSymbol(painter, theme, m_symbol, theme.dimText);
}

} // namespace beansnake
