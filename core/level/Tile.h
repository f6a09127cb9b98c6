#pragma once

#include "core/level/Direction.h"

#include <QFlags>

#include <algorithm>
#include <optional>
#include <string_view>

namespace beansnake {

/// Each tile's value is its character in a level file. Those without a name here are found through
/// tileOf().
enum class Tile : char {
    Floor = '.',
    Wall = '#',
    Bean = 'o',
    StartUp = '^',
    StartRight = '>',
    StartDown = 'v',
    StartLeft = '<',
};

enum class TileKind : std::uint8_t {
    Floor,
    Wall,
    Bean,
    Start,
    Portal,
    Key,
    Door,
    Plate,
    Gate,
    Box,
    Burrow,
    Arrow,
};

/// Keys and doors, like plates and gates, come in so many pairs.
inline constexpr int pairCount = 3;

/// One bit for each thing that is on or off for the whole board, such as a key being held.
using Switches = unsigned;
inline constexpr Switches keySwitches = 0b111;
inline constexpr Switches plateSwitches = 0b111 << pairCount;
inline constexpr Switches allEatenSwitch = 1 << 2 * pairCount;

enum class Trait : std::uint8_t {
    /// No snake rests there.
    Solid = 1,
    /// Its variant is a Direction, which follows when the map is flipped or turned.
    Points = 2,
    /// It is in the way until its switch is on.
    Bars = 4,
    StopsBoxes = 8,
};
using Traits = QFlags<Trait>;

/// What a fast search may rely on. On a map with a tile that breaks it, it would prove falsehoods.
enum class Assumption : std::uint8_t {
    StepsCanBeWalkedBack = 1,
    ShorterIsFreer = 2,
    MapNeverChanges = 4,
    LastBeanWins = 8,
    BitesMoveOneCell = 16,
    HeadStaysHead = 32,
    BeansStayPut = 64,
};
using Assumptions = QFlags<Assumption>;

} // namespace beansnake

// Inside the namespace they would hide Qt's own.
Q_DECLARE_OPERATORS_FOR_FLAGS(beansnake::Traits)
Q_DECLARE_OPERATORS_FOR_FLAGS(beansnake::Assumptions)

namespace beansnake {

struct TileRow
{
    char character;
    TileKind kind;
    /// Which of its kind: a portal's number, a Direction, or a pair from 0.
    int variant = 0;
    Traits traits;
    /// What people and input methods type for it, besides its full-width form.
    std::u32string_view lookAlikes;
    /// Of the level format.
    int version = 1;
    Assumptions breaks;
    /// Which it turns on, or waits for.
    Switches wiredTo = 0;
};

/// Share codes hold these rows' numbers, so new ones go at the end.
inline constexpr auto tileTable = [] {
    using enum TileKind;
    using enum Trait;
    using enum Assumption;
    return std::to_array<TileRow>({
        {'.', Floor, 0, {}, U"。 \u00a0\u202f\u3000"},
        {'#', Wall, 0, Solid},
        {'o', Bean, 0, {}, U"O"},
        {'^', Start, 0, Points},
        {'>', Start, 1, Points, U"》"},
        {'v', Start, 2, Points, U"V"},
        {'<', Start, 3, Points, U"《"},
        {'1', Portal, 1, Solid},
        {'2', Portal, 2, Solid},
        {'3', Portal, 3, Solid},
        {'4', Portal, 4, Solid},
        {'5', Portal, 5, Solid},
        {'6', Portal, 6, Solid},
        {'7', Portal, 7, Solid},
        {'8', Portal, 8, Solid},
        {'9', Portal, 9, Solid},
        {'a', Key, 0, {}, {}, 2, MapNeverChanges, 1},
        {'b', Key, 1, {}, {}, 2, MapNeverChanges, 2},
        {'c', Key, 2, {}, {}, 2, MapNeverChanges, 4},
        {'A', Door, 0, Bars, {}, 2, MapNeverChanges, 1},
        {'B', Door, 1, Bars, {}, 2, MapNeverChanges, 2},
        {'C', Door, 2, Bars, {}, 2, MapNeverChanges, 4},
        {'e', Plate, 0, {}, {}, 2, ShorterIsFreer | MapNeverChanges, 8},
        {'f', Plate, 1, {}, {}, 2, ShorterIsFreer | MapNeverChanges, 16},
        {'g', Plate, 2, {}, {}, 2, ShorterIsFreer | MapNeverChanges, 32},
        {'E', Gate, 0, Bars, {}, 2, ShorterIsFreer | MapNeverChanges, 8},
        {'F', Gate, 1, Bars, {}, 2, ShorterIsFreer | MapNeverChanges, 16},
        {'G', Gate, 2, Bars, {}, 2, ShorterIsFreer | MapNeverChanges, 32},
        {'+', Box, 0, {}, {}, 2, MapNeverChanges},
        {'@', Burrow, 0, StopsBoxes, {}, 2, LastBeanWins, allEatenSwitch},
        {'U', Arrow, 0, Points | StopsBoxes, U"↑", 2, StepsCanBeWalkedBack},
        {'R', Arrow, 1, Points | StopsBoxes, U"→", 2, StepsCanBeWalkedBack},
        {'D', Arrow, 2, Points | StopsBoxes, U"↓", 2, StepsCanBeWalkedBack},
        {'L', Arrow, 3, Points | StopsBoxes, U"←", 2, StepsCanBeWalkedBack},
    });
}();

inline constexpr auto tileRowNumbers = [] {
    std::array<std::uint8_t, 128> numbers{};
    for (std::size_t number = 0; number < tileTable.size(); ++number)
        numbers[static_cast<std::uint8_t>(tileTable[number].character)] =
            static_cast<std::uint8_t>(number);
    return numbers;
}();

constexpr unsigned rowNumberOf(Tile tile)
{
    return tileRowNumbers[static_cast<std::uint8_t>(tile)];
}

constexpr const TileRow &rowOf(Tile tile)
{
    return tileTable[rowNumberOf(tile)];
}

constexpr TileKind kindOf(Tile tile)
{
    return rowOf(tile).kind;
}

constexpr bool has(Tile tile, Trait trait)
{
    return rowOf(tile).traits.testFlag(trait);
}

/// There must be one.
constexpr Tile tileOf(TileKind kind, int variant = 0)
{
    return static_cast<Tile>(std::ranges::find_if(tileTable, [&](const TileRow &row) {
                                 return row.kind == kind && row.variant == variant;
                             })->character);
}

constexpr std::optional<Direction> directionOf(Tile tile)
{
    return has(tile, Trait::Points) ? std::optional(allDirections[rowOf(tile).variant])
                                    : std::nullopt;
}

/// Unchanged if it does not point.
constexpr Tile pointing(Tile tile, Direction direction)
{
    return has(tile, Trait::Points) ? tileOf(kindOf(tile), static_cast<int>(direction)) : tile;
}

/// Whether a snake can rest there: beans and start markers lie on floor.
constexpr bool isFloor(Tile tile)
{
    return !has(tile, Trait::Solid);
}

constexpr bool isPiece(Tile tile)
{
    return kindOf(tile) > TileKind::Portal;
}

constexpr Switches switchOf(Tile tile)
{
    return rowOf(tile).wiredTo;
}

/// As a key and its door are.
constexpr bool arePartners(Tile first, Tile second)
{
    return first != second && (switchOf(first) & switchOf(second)) != 0;
}

constexpr bool isPortal(Tile tile)
{
    return kindOf(tile) == TileKind::Portal;
}

/// 1 to 9.
constexpr int portalNumber(Tile portal)
{
    return rowOf(portal).variant;
}

constexpr Tile portalTile(int number)
{
    return tileOf(TileKind::Portal, number);
}

constexpr bool isArrow(Tile tile)
{
    return kindOf(tile) == TileKind::Arrow;
}

constexpr Tile arrowTile(Direction direction)
{
    return tileOf(TileKind::Arrow, static_cast<int>(direction));
}

constexpr bool isStart(Tile tile)
{
    return kindOf(tile) == TileKind::Start;
}

constexpr Tile startTile(Direction heading)
{
    return pointing(Tile::StartUp, heading);
}

constexpr std::optional<Direction> startHeading(Tile tile)
{
    return isStart(tile) ? directionOf(tile) : std::nullopt;
}

} // namespace beansnake
