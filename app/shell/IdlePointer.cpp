#include "app/shell/IdlePointer.h"

#include <QApplication>
#include <QWidget>
#include <QWindow>

namespace beansnake {

IdlePointer::IdlePointer(QWidget &window)
    : QObject(&window)
    , m_rest(new QTimer(this))
{
    m_rest->setSingleShot(true);
    m_rest->callOnTimeout(this, [this, &window] {
        setHidden(window.isActiveWindow() && QApplication::activePopupWidget() == nullptr
                  && QApplication::activeModalWidget() == nullptr
                  && QApplication::mouseButtons() == Qt::NoButton);
    });
    qApp->installEventFilter(this);
    wake();
}

IdlePointer::~IdlePointer()
{
    setHidden(false);
}

// A QWindow gets every move of the mouse, whether or not the widget under it tracks them.
bool IdlePointer::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWindowType() || static_cast<QWindow *>(watched)->type() == Qt::ToolTip)
        return false;
    // The last four tell of a menu, a dialog or another program that comes or goes.
    constexpr std::array wakers{QEvent::MouseMove,
                                QEvent::MouseButtonPress,
                                QEvent::MouseButtonRelease,
                                QEvent::Wheel,
                                QEvent::Show,
                                QEvent::Hide,
                                QEvent::FocusIn,
                                QEvent::FocusOut};
    if (std::ranges::count(wakers, event->type()) > 0)
        wake();
    return false;
}

void IdlePointer::wake()
{
    constexpr int restMs = 2'000;
    setHidden(false);
    m_rest->start(restMs);
}

// The application's cursor, because buttons and fields have cursors of their own.
void IdlePointer::setHidden(bool hidden)
{
    if (std::exchange(m_isHidden, hidden) == hidden)
        return;
    if (hidden)
        QApplication::setOverrideCursor(Qt::BlankCursor);
    else
        QApplication::restoreOverrideCursor();
}

} // namespace beansnake
