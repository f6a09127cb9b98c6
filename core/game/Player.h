#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <variant>

namespace beansnake {

enum class KeySet : std::uint8_t { Arrows, Wasd, Ijkl, NumberPad };
enum class Skill : std::uint8_t { Easy, Normal, Hard };

/// Who takes a seat in a match: a person at a set of keys, or the computer.
using Player = std::variant<KeySet, Skill>;

inline constexpr auto allPlayers =
    std::to_array<Player>({KeySet::Arrows, KeySet::Wasd, KeySet::Ijkl, KeySet::NumberPad,
                           Skill::Easy, Skill::Normal, Skill::Hard});
inline constexpr std::array playerKeywords{"arrows", "wasd",   "ijkl", "number-pad",
                                           "easy",   "normal", "hard"};

/// In both of those lists.
constexpr int placeOf(Player player)
{
    return static_cast<int>(std::ranges::find(allPlayers, player) - allPlayers.begin());
}

inline QString keyword(Player player)
{
    return playerKeywords[placeOf(player)];
}

constexpr bool isPerson(Player player)
{
    return std::holds_alternative<KeySet>(player);
}

} // namespace beansnake
