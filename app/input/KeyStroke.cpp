#include "app/input/KeyStroke.h"

#include <QKeyEvent>
#include <QKeySequence>

namespace beansnake {

KeyStroke KeyStroke::of(const QKeyEvent &event)
{
    KeyStroke stroke{event.key(), event.modifiers().testFlag(Qt::KeypadModifier),
                     event.nativeScanCode()};
#if defined(Q_OS_MACOS)
    // There A has the number 0, and the arrows count as part of the number pad.
    stroke.place = event.spontaneous() ? event.nativeVirtualKey() + 1 : 0;
    stroke.isOnNumberPad =
        stroke.isOnNumberPad && (stroke.key < Qt::Key_Left || stroke.key > Qt::Key_Down);
#endif
    return stroke;
}

std::optional<KeyStroke> KeyStroke::fromStored(const QString &text)
{
    const QKeySequence sequence(text.section(u' ', 1), QKeySequence::PortableText);
    bool ok = false;
    const quint32 place = text.section(u' ', 0, 0).toUInt(&ok);
    if (!ok || sequence.isEmpty() || sequence[0].key() == Qt::Key_unknown)
        return std::nullopt;
    return KeyStroke{sequence[0].key(),
                     sequence[0].keyboardModifiers().testFlag(Qt::KeypadModifier), place};
}

QString KeyStroke::stored() const
{
    const QKeyCombination combination(isOnNumberPad ? Qt::KeypadModifier : Qt::NoModifier,
                                      static_cast<Qt::Key>(key));
    return QString::number(place) + u' ' + QKeySequence(combination).toString();
}

QString KeyStroke::name() const
{
    const QString text = key >= Qt::Key_Left && key <= Qt::Key_Down
                             ? QString(QStringView(u"←↑→↓")[key - Qt::Key_Left])
                         : key == Qt::Key_Space
                             ? tr("Space")
                             : QKeySequence(key).toString(QKeySequence::NativeText);
    return isOnNumberPad ? tr("Num %1").arg(text) : text;
}

bool KeyStroke::isSameKey(const KeyStroke &other) const
{
    if (place != 0 && other.place != 0 && !goesByName && !other.goesByName)
        return place == other.place;
    return key == other.key && isOnNumberPad == other.isOnNumberPad;
}

} // namespace beansnake
