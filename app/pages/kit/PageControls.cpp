#include "app/pages/kit/PageControls.h"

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

constexpr qreal switchRoom = 3.6;
constexpr qreal tabTextSize = 0.95;

bool leavesUpOrDown(const QWidget &control, const QKeyEvent &event)
{
    return (event.key() == Qt::Key_Up || event.key() == Qt::Key_Down)
           && moveFocus(control, event.key());
}

} // namespace

PageSlider::PageSlider(const char *name, int least, int most)
    : QSlider(Qt::Horizontal)
{
    setObjectName(name);
    setRange(least, most);
    setPageStep(1);
    // A style sheet fills the groove from the left in any case.
    setLayoutDirection(Qt::LeftToRight);
    setMinimumHeight(24);
}

void PageSlider::keyPressEvent(QKeyEvent *event)
{
    if (!leavesUpOrDown(*this, *event))
        QSlider::keyPressEvent(event);
}

PageSwitch::PageSwitch(const char *name)
{
    setObjectName(name);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize PageSwitch::sizeHint() const
{
    return {QFontMetrics(pageFont(*this, 1)).size(Qt::TextShowMnemonic, text()).width()
                + units(*this, switchRoom + 0.3),
            units(*this, 2.1)};
}

void PageSwitch::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = themeOf(*this);
    const int room = units(*this, switchRoom);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pageFont(*this, 1));
    painter.setPen(theme.text);
    const bool underlines = style()->styleHint(QStyle::SH_UnderlineShortcut) != 0;
    painter.drawText(mirroredFor(*this, rect(), rect().adjusted(room, 0, 0, 0)),
                     Qt::AlignCenter | (underlines ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                     text());

    const Local local(painter, QRectF(mirroredFor(*this, rect(), {0, 0, room, height()})).center(),
                      units(*this));
    inked(painter, block({-1.35, -0.75, 2.7, 1.5}, theme.isBlocky ? 0 : 0.75),
          isChecked() ? theme.accent : theme.surface, hasFocus() ? theme.highlight : theme.outline,
          hasFocus() ? 0.22 : 0.08);
    const Local knob(painter, {isChecked() != isRightToLeft() ? 0.6 : -0.6, 0}, 0.58);
    fill(painter, oval({}, 1), isChecked() ? theme.onAccent : theme.dimText);
    if (isChecked())
        stroke(painter, line({{-0.45, 0.05}, {-0.12, 0.4}, {0.48, -0.35}}), theme.accent, 0.26);
}

void PageSwitch::keyPressEvent(QKeyEvent *event)
{
    if (!moveFocus(*this, event->key()))
        QCheckBox::keyPressEvent(event);
}

PageTabs::PageTabs()
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setUsesScrollButtons(false);
    // They never show, and Qt would leave them named in the language of this moment.
    for (QWidget *scrollButton : findChildren<QWidget *>())
        scrollButton->setAccessibleName({});
}

QSize PageTabs::tabSizeHint(int index) const
{
    const int words = QFontMetrics(pageFont(*this, tabTextSize)).horizontalAdvance(tabText(index));
    return {std::max(words + units(*this, 2.1), units(*this, 5.5)), units(*this, 3)};
}

void PageTabs::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = themeOf(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pageFont(*this, tabTextSize));
    for (int index = 0; index < count(); ++index) {
        const bool isCurrent = index == currentIndex();
        const Slab slab(tabRect(index), units(*this));
        slab.paint(painter, theme, isCurrent ? theme.accent : theme.window,
                   isCurrent && hasFocus());
        painter.setPen(isCurrent ? theme.onAccent : theme.text);
        painter.drawText(slab.face, Qt::AlignCenter, tabText(index));
        const int side = units(*this, 1.1);
        tabIcon(index).paint(&painter, QRect(tabRect(index).topLeft(), QSize(side, side)));
    }
}

void PageTabs::keyPressEvent(QKeyEvent *event)
{
    // The next in the order of Tab is the first on the page.
    if (event->key() == Qt::Key_Down)
        focusNextChild();
    else if (event->key() != Qt::Key_Up)
        QTabBar::keyPressEvent(event);
}

} // namespace beansnake
