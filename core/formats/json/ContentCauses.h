#pragma once

#include "core/io/FileError.h"

/// What can be wrong with what a file holds.
namespace beansnake::cause {

inline constexpr Cause noSuchBuiltin{QT_TRANSLATE_NOOP(
    "FileErrorText", "There is no such built-in level. “beansnake levels” lists them.")};
inline constexpr Cause tooFewStarts{
    QT_TRANSLATE_NOOP("FileErrorText", "The level has fewer starts than there are players.")};
inline constexpr Cause piecesInVersus{
    QT_TRANSLATE_NOOP("FileErrorText", "The level has pieces, which are for solo play only.")};
inline constexpr Cause isReplay{
    QT_TRANSLATE_NOOP("FileErrorText", "This is a replay, not a level.")};
inline constexpr Cause isPack{QT_TRANSLATE_NOOP(
    "FileErrorText",
    "This is a pack, not a level. With #1 after its name, it is the pack's first level.")};
inline constexpr Cause noSuchMember{
    QT_TRANSLATE_NOOP("FileErrorText", "The pack has no level %1: its levels are 1 to %2."),
    {Fact::Number, Fact::Max}};
inline constexpr Cause notAPack{QT_TRANSLATE_NOOP("FileErrorText", "This is not a pack.")};
inline constexpr Cause foreignJson{QT_TRANSLATE_NOOP(
    "FileErrorText", "This is JSON, but not a Beansnake level: it has no “map”.")};
inline constexpr Cause badSpawn{
    QT_TRANSLATE_NOOP("FileErrorText", "Entry %1 of “spawns”, [%2, %3], is not a free open cell."),
    {Fact::Number, Fact::X, Fact::Y}};
inline constexpr Cause spawnsRanOut{
    QT_TRANSLATE_NOOP("FileErrorText", "“spawns” runs out: new bean number %1 has no entry."),
    {Fact::Number}};
inline constexpr Cause unknownFormat{QT_TRANSLATE_NOOP(
    "FileErrorText",
    "This is not a level in a known format: Beansnake's JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.")};

} // namespace beansnake::cause
