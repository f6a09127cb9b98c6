#pragma once

#include "core/formats/code/Packing.h"

namespace beansnake {

/// The whole of it as one word for a chat message. It fails if that could not be read again.
Read<QString> shareCodeOf(const Shareable &thing);

struct FoundCode
{
    /// Without its breaks.
    QString text;
    Read<Shareable> content;
};

/// Reads the codes in a text, also those that are broken over lines or quoted in a reply. One that
/// stands there twice counts once. Together they may hold as much as one pack.
Read<QList<FoundCode>> findShareCodes(QStringView text);
/// Whether the text is shaped like codes and nothing else.
bool isShareCode(const QString &text);

} // namespace beansnake
