#include "app/shell/PadRouter.h"

#include "app/input/Gamepads.h"
#include "app/settings/Settings.h"
#include "core/ui/UnseenInput.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QPointer>
#include <QTimer>

namespace beansnake {

namespace {

/// A dialog is a column of fields: Up and Down go from one to the next, and Left and Right change
/// it.
int keyInDialog(PadInput input, const QWidget &focus)
{
    const bool isCombo = qobject_cast<const QComboBox *>(&focus) != nullptr;
    const bool isSpin = qobject_cast<const QAbstractSpinBox *>(&focus) != nullptr;
    const bool isList = qobject_cast<const QAbstractItemView *>(&focus) != nullptr;
    switch (input) {
    case PadInput::Up:
        return isList ? Qt::Key_Up : Qt::Key_Backtab;
    case PadInput::Down:
        return isList ? Qt::Key_Down : Qt::Key_Tab;
    case PadInput::Left:
        return isCombo ? Qt::Key_Up : isSpin ? Qt::Key_Down : Qt::Key_Left;
    case PadInput::Right:
        return isCombo ? Qt::Key_Down : isSpin ? Qt::Key_Up : Qt::Key_Right;
    default:
        return 0;
    }
}

int keyFor(PadInput input, const QWidget &focus)
{
    if (isDirection(input) && qobject_cast<QDialog *>(focus.window()) != nullptr)
        return keyInDialog(input, focus);
    if (input == PadInput::A && qobject_cast<const QAbstractButton *>(&focus) != nullptr)
        return Qt::Key_Space;
    static const QMap<PadInput, int> keys{{PadInput::Up, Qt::Key_Up},
                                          {PadInput::Right, Qt::Key_Right},
                                          {PadInput::Down, Qt::Key_Down},
                                          {PadInput::Left, Qt::Key_Left},
                                          {PadInput::A, Qt::Key_Return},
                                          {PadInput::Start, Qt::Key_Return},
                                          {PadInput::B, Qt::Key_Escape},
                                          {PadInput::LeftShoulder, Qt::Key_Backtab},
                                          {PadInput::RightShoulder, Qt::Key_Tab}};
    return keys.value(input);
}

QWidget *focusedWidget()
{
    if (QWidget *popup = QApplication::activePopupWidget())
        return popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget()
                                                  : QApplication::activeWindow();
}

} // namespace

PadRouter::PadRouter(const Gamepads &pads, Settings &settings, const QString &platform)
    : m_pads(pads)
    , m_settings(settings)
    , m_isWayland(platform.startsWith("wayland"))
{
    // Queued, as what a button does may open a dialog with an event loop of its own.
    connect(&pads, &Gamepads::pressed, this, &PadRouter::deliver, Qt::QueuedConnection);
    connect(&pads, &Gamepads::countChanged, this, [this] {
        m_settings.setPads(m_pads.count(),
                           m_pads.count() > 0 ? m_settings.keys().padInUse() : std::nullopt);
    });
}

PadRouter::~PadRouter()
{
    setInputUnseen(false);
}

bool PadRouter::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->spontaneous()
        && (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress))
        setInputUnseen(false);
    if (event->spontaneous()
        && (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonRelease)) {
        qApp->removeEventFilter(this);
        // Later, or the card that is being clicked would be replaced under the pointer.
        QTimer::singleShot(0, this, [this] { m_settings.setPads(m_pads.count(), std::nullopt); });
    }
    return false;
}

void PadRouter::deliver(int pad, PadInput input, bool isRepeat)
{
    if (input != PadInput::Unplugged) {
        m_settings.setPads(m_pads.count(), m_pads.labelsOf(pad));
        setInputUnseen(m_isWayland);
        qApp->installEventFilter(this);
    }
    for (QWidget *widget = focusedWidget(); widget != nullptr;
         widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        PadEvent event(pad, input, isRepeat);
        QCoreApplication::sendEvent(widget, &event);
        if (event.isAccepted())
            return;
    }
    // The page may just have moved the focus to its card.
    const QPointer<QWidget> focus = focusedWidget();
    const int key = focus ? keyFor(input, *focus) : 0;
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier, {}, isRepeat);
        if (focus && key != 0)
            QCoreApplication::sendEvent(focus, &event);
    }
}

} // namespace beansnake
