#pragma once

#include "core/formats/import/ImportNote.h"
#include "core/formats/text/TextLines.h"
#include "core/io/FileError.h"
#include "core/level/Map.h"

namespace beansnake {

/// A map as somebody typed or pasted it, less all that is only layout.
struct TypedRows
{
    /// Each cell is a part of the text: one character, or none for floor.
    QList<QList<QStringView>> rows;
    /// All floor, and as wide as the longest row.
    Map blank;
    QList<ImportNote> notes;
};

Read<TypedRows> typedRowsOf(const TextLines &text);

} // namespace beansnake
