#include "core/ui/LatinKeys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QOperatingSystemVersion>
#include <QPointer>
#include <QWidget>

namespace beansnake {

namespace {

/// A space if there is none.
QChar usKeyInPlaceOf(const QKeyEvent &event)
{
#ifdef Q_OS_MACOS
    constexpr QStringView keys = u"ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
    const qsizetype place = event.nativeVirtualKey();
#else
    constexpr QStringView keys = u"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    // X11 and Wayland count from 8.
    constexpr int first =
        QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? 0 : 8;
    const qsizetype place = qsizetype{event.nativeScanCode()} - first;
#endif
    return place >= 0 && place < keys.size() ? keys[place] : u' ';
}

bool standsFor(int key, QChar usKey)
{
    // The signs that Greek, Hebrew and Arabic have in a letter's place, and Latin layouts have not.
    static const QStringList signs{"Q;", "Q/", "W'", "C}", "V{", "D]", "Z~", "O×"};
    return key > Qt::Key_ydiaeresis ? key < Qt::Key_Escape
                                    : signs.contains(QString(usKey) + QChar(key));
}

} // namespace

LatinKeys::LatinKeys(QWidget &window)
    : QObject(&window)
{
    window.installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject *watched, QEvent *event)
{
    if (m_isPressing
        || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return false;
    const auto &press = *static_cast<QKeyEvent *>(event);
    const QChar usKey = usKeyInPlaceOf(press);
    QWidget *focus = QApplication::focusWidget();
    // Hebrew has the Latin capitals on Shift, so Qt would take Ctrl+Shift+Z for Ctrl+Z. Such a
    // press is kept from the shortcuts, and caught before the focused widget gets it.
    const bool isCapital = press.modifiers().testFlag(Qt::ShiftModifier) && usKey.isLetter()
                           && press.key() == usKey.unicode();
    if (event->type() == QEvent::ShortcutOverride) {
        if (isCapital && focus != nullptr) {
            focus->installEventFilter(this);
            event->accept();
        }
        return isCapital && focus != nullptr;
    }
    if (watched != parent())
        watched->removeEventFilter(this);
    if (!isCapital && (usKey == u' ' || !standsFor(press.key(), usKey)))
        return false;
    // With its place, so that a key of the game that was bound anew stays so.
    QKeyEvent latin(QEvent::KeyPress, usKey.unicode(), press.modifiers(), press.nativeScanCode(), 0,
                    0, isCapital ? press.text() : QString(), press.isAutoRepeat());
    // A shortcut may close the window.
    const QPointer<LatinKeys> self(this);
    m_isPressing = true;
    QCoreApplication::sendEvent(focus != nullptr ? focus : watched, &latin);
    if (self)
        m_isPressing = false;
    return true;
}

} // namespace beansnake
