#pragma once

#include "core/io/FileError.h"

/// What can be wrong with a share code.
namespace beansnake::cause {

inline constexpr Cause codeCutOff{QT_TRANSLATE_NOOP(
    "FileErrorText", "The share code is cut off or was altered. Copy all of it again.")};
inline constexpr Cause codeAltered{QT_TRANSLATE_NOOP(
    "FileErrorText",
    "The share code was altered or cut: its checksum does not match. Copy all of it again.")};
inline constexpr Cause tooManyCodes{
    QT_TRANSLATE_NOOP("FileErrorText", "The text holds more than %1 share codes."), {Fact::Max}};
inline constexpr Cause codeVersion{
    QT_TRANSLATE_NOOP(
        "FileErrorText",
        "The share code has version %1, so it was altered or needs a newer Beansnake."),
    {Fact::Found}};

} // namespace beansnake::cause
