#pragma once

#include "core/io/FileError.h"

namespace beansnake {

/// A second byte-order mark, a zero-width space and the end mark of DOS, which readers pass over.
inline constexpr QStringView invisibleMarks = u"\ufeff\u200b\x1a";

/// Decodes UTF-8, or UTF-16 that begins with a byte-order mark or a "{".
Read<QString> decodeText(const QByteArray &bytes);

/// Overwrites a surrounding Markdown code fence with spaces, so that places stay true.
void blankCodeFence(QString &text);

} // namespace beansnake
