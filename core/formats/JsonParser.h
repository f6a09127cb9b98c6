#pragma once

#include "core/formats/JsonTree.h"

namespace beansnake {

inline constexpr int maxJsonDepth = 64;

/// Reads JSON as people save it: in any Unicode encoding, with comments, trailing commas or a
/// code fence. A key given twice is refused, since either choice would lose something.
Read<JsonTree> parseJson(const QByteArray &bytes);

} // namespace beansnake
