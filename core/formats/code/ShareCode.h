#pragma once

#include "core/io/FileError.h"

namespace beansnake {

/// The whole level as one word for a chat message. It fails if that could not be read again.
Read<QString> shareCodeOf(const Level &level);

/// Reads the first code in a text, also one that is broken over lines or quoted in a reply.
/// Nothing if there is no trace of one.
std::optional<Read<Level>> findShareCode(QStringView text);

/// Whether the text is shaped like one code and nothing else.
bool isShareCode(const QString &text);

} // namespace beansnake
