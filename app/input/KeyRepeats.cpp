#include "app/input/KeyRepeats.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace beansnake {

KeyRepeats::KeyRepeats()
{
    qApp->installEventFilter(this);
}

bool KeyRepeats::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        || !watched->isWindowType())
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const std::pair<quint32, quint64> stroke(key.nativeScanCode(), key.timestamp());
    if (type == QEvent::KeyRelease)
        m_lastRelease = stroke;
    // A key that Qt has shown to a screen reader first comes back without its time.
    if (type == QEvent::KeyRelease || key.isAutoRepeat() || key.nativeScanCode() == 0
        || key.timestamp() == 0 || stroke != m_lastRelease)
        return false;
    // An accepted override holds back the shortcuts, which then get the marked press.
    event->accept();
    if (type == QEvent::KeyPress) {
        QKeyEvent repeat(type, key.key(), key.modifiers(), key.nativeScanCode(),
                         key.nativeVirtualKey(), key.nativeModifiers(), key.text(), true);
        QCoreApplication::sendEvent(watched, &repeat);
    }
    return true;
}

} // namespace beansnake
