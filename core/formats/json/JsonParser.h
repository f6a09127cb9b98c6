#pragma once

#include "core/formats/json/JsonTree.h"

namespace beansnake {

inline constexpr int maxJsonDepth = 64;

/// Reads JSON as people save it: in any Unicode encoding, with comments, trailing commas or a
/// code fence. A key given twice is refused, since either choice would lose something.
Read<JsonTree> parseJson(const QByteArray &bytes);
/// For a text that is decoded and has no fence.
Read<JsonTree> parseJsonText(QString text);
/// The first character that is neither blank nor in a comment; null if there is none.
QChar firstJsonCharacter(const QString &text);

} // namespace beansnake
