#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <optional>
#include <variant>

namespace beansnake {

enum class KeySet : std::uint8_t { Arrows, Wasd, Ijkl, NumberPad };
enum class Skill : std::uint8_t { Easy, Normal, Hard, Master };
/// Someone's own. Only the command line knows which.
using Program = std::monostate;

/// What steers a snake in a match.
using Control = std::variant<KeySet, Skill, Program>;

inline constexpr auto allControls =
    std::to_array<Control>({KeySet::Arrows, KeySet::Wasd, KeySet::Ijkl, KeySet::NumberPad,
                            Skill::Easy, Skill::Normal, Skill::Hard, Skill::Master, Program()});
inline constexpr std::array controlKeywords{"arrows", "wasd", "ijkl",   "number-pad", "easy",
                                            "normal", "hard", "master", "program"};

inline QString keyword(Control control)
{
    return controlKeywords[std::ranges::find(allControls, control) - allControls.begin()];
}

/// The theme's own four, and then the plain colours.
inline constexpr int lookCount = 9;

/// Who takes a seat in a match.
struct Player
{
    Player(std::convertible_to<Control> auto steering)
        : control(steering)
    {
    }

    Control control;
    /// Without one it goes by its number.
    QString name;
    /// Without one it has that of its number.
    std::optional<int> look;
    /// A pad that steers as well as the keys. It is in no file.
    std::optional<int> pad;

    bool isPerson() const { return std::holds_alternative<KeySet>(control); }

    bool operator==(const Player &) const = default;
};

} // namespace beansnake
