#include "app/play/GameKeys.h"

#include <QKeyEvent>

namespace beansnake {

namespace {

/// Where a key of the US layout lies, as each system numbers it.
struct KeyPlace
{
    Qt::Key usKey;
    quint32 pcScanCode;
    quint32 macKeyCode;
};

constexpr std::array keyPlaces{
    KeyPlace{Qt::Key_W, 17, 13}, KeyPlace{Qt::Key_A, 30, 0},  KeyPlace{Qt::Key_S, 31, 1},
    KeyPlace{Qt::Key_D, 32, 2},  KeyPlace{Qt::Key_1, 2, 18},  KeyPlace{Qt::Key_2, 3, 19},
    KeyPlace{Qt::Key_3, 4, 20},  KeyPlace{Qt::Key_P, 25, 35}, KeyPlace{Qt::Key_R, 19, 15},
    KeyPlace{Qt::Key_H, 35, 4},  KeyPlace{Qt::Key_U, 22, 32}, KeyPlace{Qt::Key_V, 47, 9},
};

bool isAt(const QKeyEvent &event, const KeyPlace &place)
{
    // An event that a program made has no place.
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0)
        return event.key() == place.usKey;
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == place.macKeyCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == place.pcScanCode;
#else
    return event.nativeScanCode() == place.pcScanCode + 8; // X11 and Wayland
#endif
}

Qt::Key usKeyAt(const QKeyEvent &event)
{
    for (const KeyPlace &place : keyPlaces) {
        if (isAt(event, place))
            return place.usKey;
    }
    return Qt::Key_unknown;
}

template <std::size_t Count>
std::optional<GameKey> lookUp(const std::array<std::pair<Qt::Key, GameKey>, Count> &table, int key)
{
    for (const auto &[candidate, meaning] : table) {
        if (candidate == key)
            return meaning;
    }
    return std::nullopt;
}

constexpr std::array byPlace{
    std::pair(Qt::Key_W, GameKey::Up),
    std::pair(Qt::Key_A, GameKey::Left),
    std::pair(Qt::Key_S, GameKey::Down),
    std::pair(Qt::Key_D, GameKey::Right),
    std::pair(Qt::Key_1, GameKey::Faster),
    std::pair(Qt::Key_2, GameKey::Slower),
    std::pair(Qt::Key_3, GameKey::StartingSpeed),
};

constexpr std::array byName{
    std::pair(Qt::Key_Up, GameKey::Up),       std::pair(Qt::Key_Left, GameKey::Left),
    std::pair(Qt::Key_Down, GameKey::Down),   std::pair(Qt::Key_Right, GameKey::Right),
    std::pair(Qt::Key_P, GameKey::Pause),     std::pair(Qt::Key_Pause, GameKey::Pause),
    std::pair(Qt::Key_Space, GameKey::Space), std::pair(Qt::Key_Return, GameKey::Enter),
    std::pair(Qt::Key_Enter, GameKey::Enter), std::pair(Qt::Key_Escape, GameKey::Escape),
    std::pair(Qt::Key_R, GameKey::Restart),   std::pair(Qt::Key_H, GameKey::Hint),
    std::pair(Qt::Key_U, GameKey::Undo),      std::pair(Qt::Key_Backspace, GameKey::Undo),
    std::pair(Qt::Key_V, GameKey::Watch),     std::pair(Qt::Key_1, GameKey::Faster),
    std::pair(Qt::Key_2, GameKey::Slower),    std::pair(Qt::Key_3, GameKey::StartingSpeed),
};

} // namespace

std::optional<GameKey> gameKeyOf(const QKeyEvent &event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    const Qt::Key usKey = usKeyAt(event);
    if (const auto key = lookUp(byPlace, usKey))
        return key;
    // A layout without Latin letters has no P or R, so their US places stand in.
    const bool isOtherScript = event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape;
    return lookUp(byName, isOtherScript ? usKey : event.key());
}

} // namespace beansnake
