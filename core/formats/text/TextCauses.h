#pragma once

#include "core/io/FileError.h"

/// What can be wrong with a text or its map.
namespace beansnake::cause {

inline constexpr Cause empty{
    QT_TRANSLATE_NOOP("FileErrorText", "The file is empty, or holds only comments.")};
inline constexpr Cause badEncoding{QT_TRANSLATE_NOOP(
    "FileErrorText",
    "The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.")};
inline constexpr Cause badHeight{
    QT_TRANSLATE_NOOP("FileErrorText", "“map” must have %1 to %2 rows, not %3."),
    {Fact::Min, Fact::Max, Fact::Found}};
inline constexpr Cause badWidth{
    QT_TRANSLATE_NOOP("FileErrorText", "“map” must have %1 to %2 columns, not %3."),
    {Fact::Min, Fact::Max, Fact::Found}};
inline constexpr Cause unevenRow{
    QT_TRANSLATE_NOOP("FileErrorText", "Row %1 of “map” has a length of %2, but row 1 has %3."),
    {Fact::Row, Fact::Found, Fact::Max}};
inline constexpr Cause badMapCharacter{
    QT_TRANSLATE_NOOP("FileErrorText",
                      "Row %1, column %2 of “map” holds %3. A map is made of these characters: %4"),
    {Fact::Row, Fact::Column, Fact::Character, Fact::MapCharacters}};

} // namespace beansnake::cause
