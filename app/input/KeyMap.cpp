#include "app/input/KeyMap.h"

#include "core/game/Player.h"

#include <QKeyEvent>
#include <QKeySequence>
#include <QMap>

namespace beansnake {

namespace {

/// A key of the US layout, and where it lies on a PC and on a Mac.
constexpr KeyStroke placed(Qt::Key key, [[maybe_unused]] quint32 pcScanCode,
                           [[maybe_unused]] quint32 macKeyCode)
{
#if defined(Q_OS_MACOS)
    return {.key = key, .place = macKeyCode + 1};
#elif defined(Q_OS_WIN)
    return {.key = key, .place = pcScanCode};
#else
    return {.key = key, .place = pcScanCode + 8}; // X11 and Wayland
#endif
}

constexpr KeyStroke byName(KeyStroke stroke)
{
    stroke.goesByName = true;
    return stroke;
}

constexpr KeyStroke onPad(KeyStroke stroke)
{
    stroke.isOnNumberPad = true;
    return stroke;
}

constexpr std::array<KeyStroke, KeyMap::slotCount> standardStrokes{
    byName(placed(Qt::Key_P, 25, 35)),
    byName({Qt::Key_Space}),
    byName(placed(Qt::Key_R, 19, 15)),
    byName(placed(Qt::Key_H, 35, 4)),
    byName(placed(Qt::Key_U, 22, 32)),
    byName(placed(Qt::Key_V, 47, 9)),
    byName(placed(Qt::Key_T, 20, 17)),
    byName(placed(Qt::Key_F, 33, 3)),
    placed(Qt::Key_1, 2, 18),
    placed(Qt::Key_2, 3, 19),
    placed(Qt::Key_3, 4, 20),
    byName(placed(Qt::Key_C, 46, 8)),
    byName(placed(Qt::Key_B, 48, 11)),
    byName(placed(Qt::Key_N, 49, 45)),
    byName({Qt::Key_Up}),
    byName({Qt::Key_Right}),
    byName({Qt::Key_Down}),
    byName({Qt::Key_Left}),
    placed(Qt::Key_W, 17, 13),
    placed(Qt::Key_D, 32, 2),
    placed(Qt::Key_S, 31, 1),
    placed(Qt::Key_A, 30, 0),
    placed(Qt::Key_I, 23, 34),
    placed(Qt::Key_L, 38, 37),
    placed(Qt::Key_K, 37, 40),
    placed(Qt::Key_J, 36, 38),
    onPad(placed(Qt::Key_8, 72, 91)),
    onPad(placed(Qt::Key_6, 77, 88)),
    onPad(placed(Qt::Key_5, 76, 87)),
    onPad(placed(Qt::Key_4, 75, 86)),
};

constexpr std::array spareStrokes{
    placed(Qt::Key_X, 45, 7), placed(Qt::Key_G, 34, 5), placed(Qt::Key_O, 24, 31),
    placed(Qt::Key_4, 5, 21), placed(Qt::Key_5, 6, 23), placed(Qt::Key_6, 7, 22),
    placed(Qt::Key_7, 8, 26), placed(Qt::Key_8, 9, 28), placed(Qt::Key_9, 10, 25),
};

struct PadButton
{
    PadInput input;
    GameKey key;
    /// In the order of PadLabels.
    std::array<const char *, 3> labels;
};

// A button's first row is what it does. Later ones are what a page makes of that.
constexpr std::array<PadButton, 12> padButtons{{
    {PadInput::A, GameKey::Enter, {"A", "✕", "A"}},
    {PadInput::B, GameKey::Undo, {"B", "○", "B"}},
    {PadInput::X, GameKey::Restart, {"X", "□", "X"}},
    {PadInput::Y, GameKey::Hint, {"Y", "△", "Y"}},
    {PadInput::Start, GameKey::Escape, {"Start", "Options", "+"}},
    {PadInput::Select, GameKey::Autopilot, {"Select", "Share", "−"}},
    {PadInput::LeftShoulder, GameKey::Slower, {"LB", "L1", "L"}},
    {PadInput::RightShoulder, GameKey::Faster, {"RB", "R1", "R"}},
    {PadInput::A, GameKey::PauseOrRetry, {"A", "✕", "A"}},
    {PadInput::Start, GameKey::Pause, {"Start", "Options", "+"}},
    {PadInput::RightShoulder, GameKey::FastForward, {"RB", "R1", "R"}},
    {PadInput::RightShoulder, GameKey::Redo, {"RB", "R1", "R"}},
}};

bool matchesByName(const KeyStroke &bound, const KeyStroke &pressed)
{
    // A layout without Latin letters has no P or R, so their US places stand in.
    const bool isOtherScript = pressed.key > Qt::Key_ydiaeresis && pressed.key < Qt::Key_Escape;
    return isOtherScript ? bound.place != 0 && bound.place == pressed.place
                         : bound.key == pressed.key;
}

/// What some keys do as long as nothing else is bound to them.
std::optional<KeyAction> customaryAction(const KeyStroke &pressed)
{
    static const QMap<int, KeyAction> numberPad{
        {Qt::Key_8, {.direction = Direction::Up}},   {Qt::Key_6, {.direction = Direction::Right}},
        {Qt::Key_5, {.direction = Direction::Down}}, {Qt::Key_2, {.direction = Direction::Down}},
        {Qt::Key_4, {.direction = Direction::Left}}, {Qt::Key_Plus, {GameKey::Faster}},
        {Qt::Key_Minus, {GameKey::Slower}}};
    if (pressed.isOnNumberPad && numberPad.contains(pressed.key))
        return numberPad[pressed.key];
    switch (pressed.key) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return KeyAction{GameKey::Enter};
    case Qt::Key_Escape:
        return KeyAction{GameKey::Escape};
    case Qt::Key_Pause:
        return KeyAction{GameKey::Pause};
    case Qt::Key_Backspace:
        return KeyAction{GameKey::Undo};
    default:
        return std::nullopt;
    }
}

} // namespace

KeyMap::KeyMap()
    : m_strokes(standardStrokes)
{
}

int KeyMap::slotOf(int keySet, Direction direction)
{
    return commandSlots + 4 * keySet + static_cast<int>(direction);
}

KeyAction KeyMap::actionOf(int slot)
{
    if (slot < commandSlots)
        return {static_cast<GameKey>(slot)};
    return {GameKey::Steer, (slot - commandSlots) / 4, allDirections[(slot - commandSlots) % 4]};
}

QString KeyMap::keywordOf(int slot)
{
    constexpr std::array commands{"pause",      "pauseOrRetry", "restart",       "hint",
                                  "undo",       "watch",        "autopilot",     "fastForward",
                                  "faster",     "slower",       "startingSpeed", "explore",
                                  "listThings", "whereabouts"};
    const KeyAction action = actionOf(slot);
    return slot < commandSlots
               ? commands[slot]
               : QString("set%1%2").arg(action.keySet + 1).arg(moveLetters({action.direction}));
}

void KeyMap::makeWayForStoredKeys()
{
    for (const GameKey command : {GameKey::Explore, GameKey::ListThings, GameKey::Whereabouts}) {
        const int slot = slotOf(command);
        if (stroke(slot) != standardStrokes[slot])
            continue;
        for (const KeyStroke &spare : spareStrokes) {
            if (conflictOf(slot))
                bind(slot, spare);
        }
        if (conflictOf(slot))
            bind(slot, standardStrokes[slot]);
    }
}

std::optional<int> KeyMap::conflictOf(int slot) const
{
    for (int other = 0; other < slotCount; ++other) {
        if (other != slot && stroke(other).isSameKey(stroke(slot)))
            return other;
    }
    return std::nullopt;
}

std::optional<KeyAction> KeyMap::lookUp(const QKeyEvent &event, int keySets) const
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    const KeyStroke pressed = KeyStroke::of(event);
    const int slotsInUse = slotOf(keySets, Direction::Up);
    for (int slot = 0; slot < slotsInUse; ++slot) {
        if (!stroke(slot).goesByName && stroke(slot).isSameKey(pressed))
            return actionOf(slot);
    }
    // The pad has its arrow for "down" on the 2, while hands find it on the 5.
    constexpr int pad = static_cast<int>(KeySet::NumberPad);
    if (keySets > pad && pressed.isSameKey(onPad(placed(Qt::Key_2, 80, 84))))
        return KeyAction{GameKey::Steer, pad, Direction::Down};
    for (int slot = 0; slot < slotsInUse; ++slot) {
        if (stroke(slot).goesByName && matchesByName(stroke(slot), pressed))
            return actionOf(slot);
    }
    return customaryAction(pressed);
}

std::optional<KeyAction> KeyMap::lookUp(PadInput input)
{
    if (isDirection(input))
        return KeyAction{.direction = static_cast<Direction>(input)};
    const auto button = std::ranges::find(padButtons, input, &PadButton::input);
    return button != padButtons.end() ? std::optional(KeyAction{button->key}) : std::nullopt;
}

KeyMap KeyMap::withPads(int count, std::optional<PadLabels> inUse) const
{
    KeyMap keys = *this;
    keys.m_padCount = count;
    keys.m_padInUse = inUse;
    return keys;
}

QString KeyMap::name(GameKey command) const
{
    if (m_padInUse) {
        const auto button = std::ranges::find(padButtons, command, &PadButton::key);
        return button != padButtons.end() ? button->labels[static_cast<int>(*m_padInUse)] : "";
    }
    if (slotOf(command) < commandSlots)
        return stroke(slotOf(command)).name();
    if (command == GameKey::Redo)
        return QKeySequence(Qt::SHIFT | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1)
               + name(GameKey::Undo);
    return QKeySequence(command == GameKey::Enter ? Qt::Key_Enter : Qt::Key_Escape)
        .toString(QKeySequence::NativeText);
}

QString KeyMap::describe(int slot)
{
    constexpr std::array commands{QT_TR_NOOP("Pause and go on"),
                                  QT_TR_NOOP("Pause, or play again"),
                                  QT_TR_NOOP("Restart, while at rest"),
                                  QT_TR_NOOP("Hint"),
                                  QT_TR_NOOP("Undo or rewind"),
                                  QT_TR_NOOP("Watch the replay"),
                                  QT_TR_NOOP("Autopilot on and off"),
                                  QT_TR_NOOP("Fast-forward the autopilot"),
                                  QT_TR_NOOP("Faster"),
                                  QT_TR_NOOP("Slower"),
                                  QT_TR_NOOP("Starting speed"),
                                  QT_TR_NOOP("Explore with a cursor"),
                                  QT_TR_NOOP("Speak the pieces"),
                                  QT_TR_NOOP("Speak the position")};
    constexpr std::array ways{QT_TR_NOOP("Up, in set %1"), QT_TR_NOOP("Right, in set %1"),
                              QT_TR_NOOP("Down, in set %1"), QT_TR_NOOP("Left, in set %1")};
    const KeyAction action = actionOf(slot);
    return slot < commandSlots
               ? tr(commands[slot])
               : tr(ways[static_cast<int>(action.direction)]).arg(action.keySet + 1);
}

QString KeyMap::setName(int keySet) const
{
    QStringList names;
    bool isStandard = true;
    for (const Direction way :
         {Direction::Up, Direction::Left, Direction::Down, Direction::Right}) {
        names.append(stroke(slotOf(keySet, way)).name());
        isStandard =
            isStandard && stroke(slotOf(keySet, way)) == standardStrokes[slotOf(keySet, way)];
    }
    if (isStandard && keySet == static_cast<int>(KeySet::Arrows))
        return tr("Arrows");
    if (isStandard && keySet == static_cast<int>(KeySet::NumberPad))
        return tr("Number pad");
    const QString letters = names.join(QString());
    return letters.size() == names.size() ? letters : names.join(u' ');
}

} // namespace beansnake
