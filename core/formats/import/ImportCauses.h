#pragma once

#include "core/io/FileError.h"

/// What can be wrong with another game's level.
namespace beansnake::cause {

inline constexpr Cause badNibblesCharacter{
    QT_TRANSLATE_NOOP("FileErrorText", "A GNOME Nibbles level cannot hold %1."), {Fact::Character}};
inline constexpr Cause unclosedGrid{QT_TRANSLATE_NOOP(
    "FileErrorText", "This nSnake level has a line “start”, but no line “end” after it.")};
inline constexpr Cause badCellEntry{
    QT_TRANSLATE_NOOP("FileErrorText", "“%1” is not a cell of a Google Snake code, such as W3,4."),
    {Fact::Found}};
inline constexpr Cause cellOffTheBoard{
    QT_TRANSLATE_NOOP("FileErrorText", "“%1” lies outside the board."), {Fact::Found}};
inline constexpr Cause isImportedFile{QT_TRANSLATE_NOOP(
    "FileErrorText",
    "The level was imported from this file, which is never overwritten. Choose another name.")};

} // namespace beansnake::cause
