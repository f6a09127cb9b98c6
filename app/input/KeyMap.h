#pragma once

#include "app/input/KeyStroke.h"
#include "app/input/PadEvent.h"
#include "core/game/Game.h"

#include <QCoreApplication>

#include <optional>

namespace beansnake {

/// What a key does in a game. Enter and Escape work as in any dialog, and keep their keys.
enum class GameKey : std::uint8_t {
    Pause,
    PauseOrRetry,
    Restart,
    Hint,
    Undo,
    Watch,
    Autopilot,
    FastForward,
    Faster,
    Slower,
    StartingSpeed,
    Explore,
    ListThings,
    Whereabouts,
    Steer,
    Enter,
    Escape,
    /// Shift with the key for Undo.
    Redo
};

struct KeyAction
{
    GameKey key = GameKey::Steer;
    /// For steering: which person's keys, in the order of KeySet, and which way.
    int keySet = 0;
    Direction direction = Direction::Up;

    bool operator==(const KeyAction &) const = default;
};

/// Which key does what. Each action that can be rebound has a slot with one key.
class KeyMap
{
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    static constexpr int commandSlots = static_cast<int>(GameKey::Steer);
    static constexpr int slotCount = commandSlots + 4 * maxSnakes;
    /// The first two sets both steer in solo play.
    static constexpr int soloKeySets = 2;

    KeyMap();

    static int slotOf(GameKey command) { return static_cast<int>(command); }
    static int slotOf(int keySet, Direction direction);
    static KeyAction actionOf(int slot);
    /// For the settings file.
    static QString keywordOf(int slot);

    const KeyStroke &stroke(int slot) const { return m_strokes[slot]; }
    void bind(int slot, const KeyStroke &stroke) { m_strokes[slot] = stroke; }
    /// Stored keys may be older than the commands that ask about the board. Those commands then
    /// take other keys than their standard ones.
    void makeWayForStoredKeys();
    /// Another slot with the same key.
    std::optional<int> conflictOf(int slot) const;

    /// Only that many sets of steering keys count.
    std::optional<KeyAction> lookUp(const QKeyEvent &event, int keySets) const;

    /// The key set of a direction is left to the caller.
    static std::optional<KeyAction> lookUp(PadInput input);

    KeyMap withPads(int count, std::optional<PadLabels> inUse) const;
    int padCount() const { return m_padCount; }
    /// If a pad was used last, the names are those of its buttons.
    std::optional<PadLabels> padInUse() const { return m_padInUse; }

    // In the user's language.
    static QString describe(int slot);
    QString name(GameKey command) const;
    QString name(Direction direction) const { return stroke(slotOf(0, direction)).name(); }
    /// Such as "Arrows" or "WASD".
    QString setName(int keySet) const;

    bool operator==(const KeyMap &) const = default;

private:
    std::array<KeyStroke, slotCount> m_strokes;
    int m_padCount = 0;
    std::optional<PadLabels> m_padInUse;
};

} // namespace beansnake
